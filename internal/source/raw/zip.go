package raw

import (
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zip"
)

// OpenZip reads an archive's list of members.
func OpenZip(file File) (*zip.Reader, error) {
	archive, err := zip.NewReader(file, file.Size())
	if errors.Is(err, zip.ErrFormat) {
		return nil, Faultf(0, "is cut off or damaged: %v", err)
	}
	return archive, err
}

// OpenMember unpacks a member. The reader checks the size and the checksum when it comes to the end.
func OpenMember(member *zip.File) (io.Reader, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, Faultf(0, "needs a password; unpack it first")
	}
	unpacked, err := member.Open()
	if err != nil {
		return nil, fmt.Errorf("%w; unpack it first", err)
	}
	return unpacked, nil
}
