package pg

import "syscall"

// letSocketFill pauses for less time than a server needs to fill a socket's buffer. time.Sleep would not do: it
// rounds up to a millisecond, and the network poller still wakes meanwhile.
func letSocketFill() {
	_ = syscall.Nanosleep(&syscall.Timespec{Nsec: 300_000}, nil) // a signal only shortens it
}
