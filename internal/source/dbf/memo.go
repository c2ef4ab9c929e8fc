package dbf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// memoFile holds a table's long values. It opens on first use, so a load that ignores them does not need it.
type memoFile struct {
	beside  func(extension string) (raw.File, error)
	version byte

	file       raw.File
	isFoxPro   bool
	blockBytes int64
	buffer     []byte
}

const dBaseBlockBytes = 512

func (m *memoFile) open() (err error) {
	m.isFoxPro = m.version&0xF0 == 0x30 || m.version == 0xF5 || m.version == 0xFB
	extension := ".dbt"
	if m.isFoxPro {
		extension = ".fpt"
	}
	if m.file, err = m.beside(extension); errors.Is(err, fs.ErrNotExist) {
		return raw.Faultf(0, "needs its %s memo file beside it; supply that, or pass --ignore for the memo fields", extension)
	} else if err != nil {
		return err
	}
	start, err := m.bytesAt(0, 22)
	switch {
	case err != nil:
		return err
	case m.isFoxPro:
		m.blockBytes = int64(binary.BigEndian.Uint16(start[6:]))
	case m.version != 0x83:
		m.blockBytes = int64(binary.LittleEndian.Uint16(start[20:]))
	}
	if m.blockBytes == 0 {
		m.blockBytes = dBaseBlockBytes
	}
	return nil
}

// read returns the memo that a field points to. It lasts until the next.
func (m *memoFile) read(pointer []byte, line int64) (memo []byte, err error) {
	var block uint64
	if digits := bytes.TrimSpace(trimPadding(pointer)); len(pointer) == 4 && string(pointer) != "    " {
		block = uint64(binary.LittleEndian.Uint32(pointer))
	} else if len(digits) > 0 {
		if block, err = strconv.ParseUint(string(digits), 10, 32); err != nil {
			return nil, raw.Faultf(line, "is damaged: %s is no place in a memo file", raw.Quote(digits))
		}
	}
	if block == 0 {
		return nil, nil
	}
	if m.blockBytes == 0 {
		err = m.open()
	}
	if err == nil {
		memo, err = m.readBlock(int64(block) * m.blockBytes)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, raw.Faultf(line, "its memo file is cut off, or belongs to another table")
	case errors.Is(err, raw.ErrTooLong):
		return nil, raw.TooLong(line)
	}
	return memo, err
}

func (m *memoFile) readBlock(offset int64) ([]byte, error) {
	const prefixBytes = 8
	prefix, err := m.bytesAt(offset, prefixBytes)
	switch {
	case m.isFoxPro && err != nil:
		return nil, err
	case m.isFoxPro:
		return m.bytesAt(offset+prefixBytes, int64(binary.BigEndian.Uint32(prefix[4:])))
	case bytes.HasPrefix(prefix, []byte{0xFF, 0xFF, 0x08, 0x00}): // dBASE IV
		return m.bytesAt(offset+prefixBytes, int64(binary.LittleEndian.Uint32(prefix[4:]))-prefixBytes)
	}
	for size := int64(dBaseBlockBytes); ; size *= 2 { // dBASE III has only an end mark
		text, err := m.bytesAt(offset, min(size, m.file.Size()-offset))
		if memo, _, ended := bytes.Cut(text, []byte{0x1A}); ended || err != nil {
			return memo, err
		}
		if int64(len(text)) < size {
			return nil, io.ErrUnexpectedEOF
		}
	}
}

func (m *memoFile) bytesAt(offset, size int64) ([]byte, error) {
	if size < 0 || offset+size > m.file.Size() {
		return nil, io.ErrUnexpectedEOF
	}
	if size > raw.MaxRecordBytes {
		return nil, raw.ErrTooLong
	}
	m.buffer = slices.Grow(m.buffer[:0], int(size))[:size]
	_, err := io.ReadFull(io.NewSectionReader(m.file, offset, size), m.buffer)
	return m.buffer, err
}
