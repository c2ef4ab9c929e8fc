# Usage: supervise.sh DIR POSTGRES ARGUMENT...
# Runs the server until standard input ends, which it does however the parent dies, then deletes DIR.
# The line "keep" asks for an orderly shutdown that leaves DIR in place.
dir=$1
shift
"$@" &
server=$!
exec >/dev/null 2>&1 # leaves the log to the server alone, so that it ends when the server does
read -r order
if [ "$order" = keep ]; then
	kill -INT $server
	wait
else
	kill -QUIT $server
	wait
	rm -rf "$dir"
fi
