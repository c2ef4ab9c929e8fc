// Package dbf reads dBASE III and IV, Clipper and FoxPro tables, with their memo files.
package dbf

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"golang.org/x/text/transform"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Scanner reads a table. A line's number is its record's, counting deleted ones.
type Scanner struct {
	header
	in      io.Reader
	names   []string
	decoder transform.Transformer
	memos   memoFile

	read   int64
	buffer []byte
	unread []byte // whole records
}

// Open reads the header. beside opens the file of the same name with another extension.
func Open(in io.Reader, reading spec.Reading, beside func(extension string) (raw.File, error)) (*Scanner, error) {
	h, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	encoding, err := raw.Encoding(cmp.Or(reading.Encoding, h.encoding()))
	if err != nil {
		return nil, err
	}
	s := &Scanner{header: h, in: in, decoder: raw.Decoder(encoding), memos: memoFile{beside: beside, version: h.version}}
	for _, f := range h.fields {
		s.names = append(s.names, string(s.appendText(nil, f.name)))
	}
	return s, nil
}

// Fields returns the fields' names.
func (s *Scanner) Fields() []string { return s.names }

// Scan implements raw.Scanner.
func (s *Scanner) Scan(chunk *raw.Chunk) error {
	if s.read == s.records {
		return cmp.Or(s.checkEnd(), io.EOF)
	}
	if len(s.unread) == 0 {
		if err := s.fill(); err != nil {
			return err
		}
	}
	for ; len(s.unread) > 0 && !chunk.IsFull(); s.unread = s.unread[s.recordBytes:] {
		s.read++
		switch record := s.unread[:s.recordBytes]; record[0] {
		case '*':
		case ' ', 0:
			if err := s.addRecord(chunk, record); err != nil {
				return err
			}
		default:
			return raw.Faultf(s.read, "is damaged: the record starts with %q, not with a deletion mark or a space", record[0])
		}
	}
	return nil
}

func (s *Scanner) fill() error {
	size := int(min(int64(pgtext.BatchBytes/s.recordBytes), s.records-s.read)) * s.recordBytes
	if len(s.buffer) < size {
		s.buffer = make([]byte, size)
	}
	s.unread = s.buffer[:size]
	_, err := io.ReadFull(s.in, s.unread)
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// checkEnd refuses a header that counts too few records, as a writer that stopped halfway leaves it. Reading to
// the end also has an archive check its checksum.
func (s *Scanner) checkEnd() error {
	rest, err := io.ReadAll(io.LimitReader(s.in, int64(s.recordBytes)))
	if err != nil {
		return err
	}
	if len(rest) == s.recordBytes && (rest[0] == ' ' || rest[0] == '*') && len(bytes.TrimSpace(rest)) > 0 {
		return raw.Faultf(0, "is damaged: it has more than the %d records that its header counts", s.records)
	}
	_, err = io.Copy(io.Discard, s.in)
	return err
}

func (s *Scanner) addRecord(chunk *raw.Chunk, record []byte) error {
	flags, first := record[s.flags.start:s.flags.end], len(chunk.Data)
	row, typed := chunk.AddRow()
	for i := range s.fields {
		f, start := &s.fields[i], len(chunk.Data)
		if chunk.Wanted[i] == nil || hasBit(flags, f.nullBit) {
			row[i] = pgtext.Null
			continue
		}
		value := record[f.start:f.end]
		if hasBit(flags, f.shortBit) {
			value = value[:min(len(value), int(value[len(value)-1]))]
		}
		var err error
		if chunk.Data, err = s.appendValue(chunk.Data, f, value, chunk.Wanted[i]); err != nil {
			return err
		}
		switch {
		case len(chunk.Data)-first > raw.MaxRecordBytes:
			return raw.TooLong(s.read)
		case len(chunk.Data) == start && f.kind != 'V':
			row[i] = pgtext.Null
		default:
			row[i], typed[i] = chunk.Since(start), f.kind != 'C' && f.kind != 'V' && f.kind != 'M'
		}
	}
	chunk.Lines = append(chunk.Lines, s.read)
	return nil
}

func hasBit(flags []byte, bit int) bool {
	return bit >= 0 && bit/8 < len(flags) && flags[bit/8]>>(bit%8)&1 != 0
}
