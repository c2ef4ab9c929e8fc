package export

import (
	"os"

	"golang.org/x/sys/unix"
)

// startWriteback has the disk work beside the export, so that little is left for the final Sync. That also
// reports any failure.
func startWriteback(file *os.File, offset, length int64) {
	_ = unix.SyncFileRange(int(file.Fd()), offset, length, unix.SYNC_FILE_RANGE_WRITE)
}
