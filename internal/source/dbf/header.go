package dbf

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

const descriptorBytes = 32

type header struct {
	version, codePage byte
	records           int64
	recordBytes       int
	fields            []field
	// flags is the place of Visual FoxPro's hidden _NullFlags field in a record.
	flags field
}

type field struct {
	name       []byte
	kind       byte
	start, end int
	isBinary   bool
	// These number bits of the record's flags, or are -1. The short bit says that the last byte holds the length.
	nullBit, shortBit int
}

func (h *header) isVisualFoxPro() bool { return h.version >= 0x30 && h.version <= 0x32 }

func readHeader(in io.Reader) (h header, err error) {
	var start [descriptorBytes]byte
	if _, err := io.ReadFull(in, start[:]); err != nil {
		return h, err
	}
	h = header{
		version: start[0], codePage: start[29],
		records: int64(binary.LittleEndian.Uint32(start[4:])), recordBytes: int(binary.LittleEndian.Uint16(start[10:])),
	}
	length := int(binary.LittleEndian.Uint16(start[8:]))
	switch {
	case h.version == 0x04 || h.version == 0x8C:
		return h, raw.Faultf(0, "is a dBASE 7 table; save it as dBASE IV, FoxPro or CSV")
	case length <= 2*descriptorBytes || start[2] > 12 || start[3] > 31: // those are the month and day of its last change
		return h, raw.Faultf(0, "is not a DBF table")
	case start[15] == 1:
		return h, raw.Faultf(0, "is encrypted")
	}
	descriptors := make([]byte, length-descriptorBytes)
	if _, err := io.ReadFull(in, descriptors); err != nil {
		return h, err
	}
	// Clipper and FoxPro keep the high byte of a long text's length where a number has its decimals.
	if h.layOut(descriptors, false) != h.recordBytes && h.layOut(descriptors, true) != h.recordBytes || len(h.fields) == 0 {
		return h, raw.Faultf(0, "is damaged, or not a DBF table: its fields do not add up to its records")
	}
	return h, h.check()
}

// layOut reads the fields, and returns the length of a record that has them.
func (h *header) layOut(descriptors []byte, longText bool) int {
	h.fields, h.flags = nil, field{}
	at, bits := 1, 0 // a record starts with its deletion mark
	for ; len(descriptors) >= descriptorBytes && descriptors[0] != '\r' && descriptors[0] != 0; descriptors = descriptors[descriptorBytes:] {
		name, _, _ := bytes.Cut(descriptors[:11], []byte{0})
		f := field{name: bytes.TrimSpace(name), kind: descriptors[11], start: at, nullBit: -1, shortBit: -1}
		if at += int(descriptors[16]); longText && f.kind == 'C' {
			at += int(descriptors[17]) << 8
		}
		f.end = at
		if h.isVisualFoxPro() {
			const nullable, binaryText = 2, 4
			if f.kind == 'V' || f.kind == 'Q' {
				f.shortBit, bits = bits, bits+1
			}
			if descriptors[18]&nullable != 0 {
				f.nullBit, bits = bits, bits+1
			}
			f.isBinary = descriptors[18]&binaryText != 0
		}
		if f.kind == '0' {
			h.flags = f
		} else {
			h.fields = append(h.fields, f)
		}
	}
	return at
}

func (h *header) check() error {
	for _, f := range h.fields {
		size := f.end - f.start
		fits := strings.IndexByte("CVQNFDLMGPW", f.kind) >= 0 && size > 0 ||
			f.kind == 'I' && size == 4 || strings.IndexByte("YT", f.kind) >= 0 && size == 8 ||
			f.kind == 'B' && (size == 8 || !h.isVisualFoxPro())
		if !fits {
			return raw.Faultf(0, "the field %s has the unknown type %q of %d bytes", raw.Quote(f.name), f.kind, size)
		}
	}
	return nil
}

// encoding names the code page of the header's language byte. It is empty for none, or an unknown one.
func (h *header) encoding() string {
	switch h.codePage {
	case 0x01, 0x09, 0x0B, 0x0D, 0x0F, 0x11, 0x15, 0x18, 0x19, 0x1B:
		return "ibm437"
	case 0x02, 0x0A, 0x0E, 0x10, 0x12, 0x14, 0x16, 0x1A, 0x1D, 0x25, 0x37:
		return "ibm850"
	case 0x03, 0x57, 0x58, 0x59:
		return "windows-1252"
	case 0x04:
		return "macintosh"
	case 0x08, 0x17, 0x66:
		return "ibm865"
	case 0x13, 0x7B:
		return "shift_jis"
	case 0x1C, 0x6C:
		return "ibm863"
	case 0x1F, 0x22, 0x23, 0x40, 0x64, 0x87:
		return "ibm852"
	case 0x24:
		return "ibm860"
	case 0x26, 0x65:
		return "ibm866"
	case 0x4D, 0x7A:
		return "gbk"
	case 0x4E, 0x79:
		return "euc-kr"
	case 0x4F, 0x78:
		return "big5"
	case 0x50, 0x7C:
		return "windows-874"
	case 0x7D:
		return "windows-1255"
	case 0x7E:
		return "windows-1256"
	case 0x96:
		return "x-mac-cyrillic"
	case 0xC8:
		return "windows-1250"
	case 0xC9:
		return "windows-1251"
	case 0xCA:
		return "windows-1254"
	case 0xCB:
		return "windows-1253"
	case 0xCC:
		return "windows-1257"
	}
	return ""
}
