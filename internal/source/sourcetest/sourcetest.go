// Package sourcetest writes files for the tests and benchmarks of package source.
package sourcetest

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// Must is for writers into memory, which only a mistake in a test can make fail.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}

// Gzip compresses.
func Gzip(content string) string {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, err := writer.Write([]byte(content))
	Must(err)
	Must(writer.Close())
	return out.String()
}

// Zstd compresses.
func Zstd(content string) string {
	writer, err := zstd.NewWriter(nil)
	Must(err)
	return string(writer.EncodeAll([]byte(content), nil))
}

// Zip stores members, given as a name and its content in turn.
func Zip(members ...string) string {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for ; len(members) > 0; members = members[2:] {
		member, err := writer.CreateHeader(&zip.FileHeader{Name: members[0]})
		Must(err)
		_, err = member.Write([]byte(members[1]))
		Must(err)
	}
	Must(writer.Close())
	return out.String()
}

// DBF describes a table.
type DBF struct {
	Version, CodePage byte
	Fields            []DBFField
}

// DBFField describes a field.
type DBFField struct {
	Name                   string
	Kind                   byte
	Width, Decimals, Flags byte
}

// Record pads values, which are in the table's code page already.
func (d DBF) Record(values ...string) string {
	var record strings.Builder
	record.WriteByte(' ')
	for i, field := range d.Fields {
		padding := strings.Repeat(" ", int(field.Width)-len(values[i]))
		if field.Kind == 'N' || field.Kind == 'M' {
			record.WriteString(padding + values[i])
		} else {
			record.WriteString(values[i] + padding)
		}
	}
	return record.String()
}

// File puts a header in front of records.
func (d DBF) File(records ...string) string {
	const descriptorBytes = 32
	header := bytes.Repeat([]byte{0}, descriptorBytes)
	recordBytes := 1
	for _, field := range d.Fields {
		descriptor := make([]byte, descriptorBytes)
		copy(descriptor, field.Name)
		descriptor[11], descriptor[16], descriptor[17], descriptor[18] = field.Kind, field.Width, field.Decimals, field.Flags
		header, recordBytes = append(header, descriptor...), recordBytes+int(field.Width)
	}
	header = append(header, '\r')
	header[0], header[29] = d.Version, d.CodePage
	binary.LittleEndian.PutUint32(header[4:], uint32(len(records)))
	binary.LittleEndian.PutUint16(header[8:], uint16(len(header)))
	binary.LittleEndian.PutUint16(header[10:], uint16(recordBytes))
	return string(header) + strings.Join(records, "") + "\x1a"
}
