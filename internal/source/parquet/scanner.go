// Package parquet reads Parquet files a page at a time. Lists, maps and structs come out as JSON.
package parquet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

const magic = "PAR1"

// Scanner reads a file. A line's number is its row's, from 1.
type Scanner struct {
	file   raw.File
	groups []format.RowGroup // still to start
	left   int64             // rows of the current group
	line   int64

	names  []string
	fields []*node
}

// Open reads the footer.
func Open(file raw.File) (s *Scanner, err error) {
	defer recoverDamage(&err)
	footer, err := readFooter(file)
	if err != nil {
		return nil, err
	}
	root, err := openSchema(footer)
	if err != nil {
		return nil, damaged(err)
	}
	s = &Scanner{file: file, groups: footer.RowGroups}
	elements := []format.SchemaElement(footer.Schema[1:])
	for _, column := range root.Columns() {
		s.names, s.fields = append(s.names, column.Name()), append(s.fields, newNode(column, &elements))
	}
	if len(s.fields) == 0 {
		return nil, raw.Faultf(0, "has no columns")
	}
	return s, nil
}

func readFooter(file raw.File) (footer format.FileMetaData, err error) {
	var end [8]byte
	if file.Size() < int64(len(magic)+len(end)) {
		return footer, io.ErrUnexpectedEOF
	}
	if _, err := file.ReadAt(end[:], file.Size()-int64(len(end))); err != nil {
		return footer, err
	}
	size := int64(binary.LittleEndian.Uint32(end[:]))
	if string(end[4:]) != magic || size > min(file.Size()-int64(len(end)), raw.MaxRecordBytes) {
		return footer, raw.Faultf(0, "is cut off, encrypted, or not a Parquet file")
	}
	data := make([]byte, size)
	if _, err := file.ReadAt(data, file.Size()-int64(len(end))-size); err != nil {
		return footer, err
	}
	if _, err := decodeThrift(data, &footer); err != nil {
		return footer, damaged(err)
	}
	return footer, nil
}

// decodeThrift reads the struct at the start of data, and returns its length. It skips over it first, as the
// library would allocate whatever length a damaged list claims.
func decodeThrift[T any](data []byte, into *T) (int, error) {
	protocol := new(thrift.CompactProtocol)
	if err := thrift.NewDecoder(protocol.NewReaderFromBytes(data)).Decode(&struct{}{}); err != nil {
		return 0, err
	}
	reader := protocol.NewReaderFromBytes(data)
	err := thrift.NewDecoder(reader).Decode(into)
	return reader.BytesRead(), err
}

// openSchema has the library work out types and levels, from a file that has only the schema.
func openSchema(footer format.FileMetaData) (*parquet.Column, error) {
	const mostElements = 20 * raw.MaxFields
	if len(footer.Schema) > mostElements {
		return nil, raw.TooManyFields(0)
	}
	data, err := thrift.Marshal(new(thrift.CompactProtocol), &format.FileMetaData{Version: footer.Version, Schema: footer.Schema})
	if err != nil {
		return nil, err
	}
	data = append(binary.LittleEndian.AppendUint32(append([]byte(magic), data...), uint32(len(data))), magic...)
	file, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return file.Root(), nil
}

// damaged does not wrap, as an io.EOF inside a file is not the end of its lines.
func damaged(cause any) error { return raw.Faultf(0, "is damaged: %v", cause) }

// recoverDamage is for the library, which panics on some damaged files.
func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(cause)
	}
}

// Fields returns the names of the top-level columns.
func (s *Scanner) Fields() []string { return s.names }

// Scan implements raw.Scanner.
func (s *Scanner) Scan(chunk *raw.Chunk) (err error) {
	defer recoverDamage(&err)
	for s.left <= 0 {
		if err := s.nextGroup(chunk.Wanted); err != nil {
			return err
		}
	}
	chunk.PointIsDecimal = true
	for ; s.left > 0 && !chunk.IsFull(); s.left-- {
		s.line++
		if err := s.addRow(chunk); errors.Is(err, raw.ErrTooLong) {
			return raw.TooLong(s.line)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (s *Scanner) nextGroup(wanted []*pgtext.Type) error {
	if len(s.groups) == 0 {
		return io.EOF
	}
	group := &s.groups[0]
	s.groups, s.left = s.groups[1:], group.NumRows
	for i, field := range s.fields {
		if wanted[i] == nil {
			continue
		}
		if field.unknown != "" {
			return fmt.Errorf("field %q has the type %s, which cannot be read; pass --ignore for it", s.names[i], field.unknown)
		}
		for _, l := range field.leaves {
			if err := l.start(s.file, group, wanted[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Scanner) addRow(chunk *raw.Chunk) (err error) {
	first := len(chunk.Data)
	row, typed := chunk.AddRow()
	for i, field := range s.fields {
		if chunk.Wanted[i] == nil {
			row[i] = pgtext.Null
			continue
		}
		l, start := field.leaves[0], len(chunk.Data)
		if err := l.ensure(); err != nil {
			return err
		}
		switch {
		case field.isOptional && l.definition() < field.definition:
			row[i] = pgtext.Null
			err = field.skip()
		case field.isFlat:
			chunk.Data = l.appendValue(chunk.Data)
			row[i], typed[i] = chunk.Since(start), l.shape != shapeText
		default:
			chunk.Data, err = field.appendJSON(chunk.Data)
			row[i], typed[i] = chunk.Since(start), true
		}
		if err != nil {
			return err
		}
		if len(chunk.Data)-first > raw.MaxRecordBytes {
			return raw.ErrTooLong
		}
	}
	chunk.Lines = append(chunk.Lines, s.line)
	return nil
}
