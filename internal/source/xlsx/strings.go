package xlsx

import (
	"bytes"
	"io"
	"strconv"
	"unicode/utf16"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// maxStringBytes bounds the one part of a workbook that must be held in memory.
const maxStringBytes = 512 << 20

// sharedStrings are the texts that cells refer to by number.
type sharedStrings struct {
	text []byte
	ends []uint32
}

func readSharedStrings(in io.Reader) (shared sharedStrings, err error) {
	t := tags{in: in}
	for !t.ends("sst") {
		if err := t.next(); err != nil {
			return shared, err
		}
		if !t.opens("si") {
			continue
		}
		if shared.text, err = t.appendString(shared.text, "si"); err != nil {
			return shared, err
		}
		shared.ends = append(shared.ends, uint32(len(shared.text)))
		if len(shared.text)+4*len(shared.ends) > maxStringBytes {
			return shared, raw.Faultf(0, "passes the limit of 512 MiB of distinct text in a workbook; save it as CSV")
		}
	}
	return shared, t.drain()
}

// drain reads to the end, where the archive checks its checksum.
func (t *tags) drain() error {
	_, err := io.Copy(io.Discard, t.in)
	return err
}

func (s *sharedStrings) at(index int) (text []byte, ok bool) {
	switch {
	case index < 0 || index >= len(s.ends):
		return nil, false
	case index == 0:
		return s.text[:s.ends[0]], true
	}
	return s.text[s.ends[index-1]:s.ends[index]], true
}

// appendString joins the runs of the rich text that has just opened. It leaves out pronunciation guides.
func (t *tags) appendString(dst []byte, element string) (_ []byte, err error) {
	start, inGuide := len(dst), false
	for err == nil && !t.ends(element) {
		if err = t.next(); err != nil {
			break
		}
		if string(t.name) == "rPh" {
			inGuide = !t.ends("rPh")
		} else if t.opens("t") && !inGuide {
			dst, err = t.appendText(dst)
		}
	}
	return unescape(dst, start), err
}

// unescape decodes, in dst[start:], the _x000D_ with which a workbook writes what XML cannot hold.
func unescape(dst []byte, start int) []byte {
	if !bytes.Contains(dst[start:], []byte("_x")) {
		return dst
	}
	const width = len("_x000D_")
	text := bytes.Clone(dst[start:])
	for dst = dst[:start]; len(text) > 0; {
		var units []uint16
		for len(text) >= width && text[0] == '_' && text[1] == 'x' && text[width-1] == '_' {
			unit, err := strconv.ParseUint(string(text[2:width-1]), 16, 16)
			if err != nil {
				break
			}
			units, text = append(units, uint16(unit)), text[width:]
		}
		if units != nil {
			dst = append(dst, string(utf16.Decode(units))...)
		} else {
			dst, text = append(dst, text[0]), text[1:]
		}
	}
	return dst
}
