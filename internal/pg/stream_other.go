//go:build !linux

package pg

// letSocketFill does not pause where a socket's buffer may be too small to cover it.
func letSocketFill() {}
