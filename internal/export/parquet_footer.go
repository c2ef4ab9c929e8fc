package export

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	parquetformat "github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/spool"
)

const parquetMagic = "PAR1"

// parquetFooter gathers what ends a file: an entry for each column of each row group. The library would keep them
// all in memory, at about a kilobyte each.
type parquetFooter struct {
	entries      spool.Spool
	groups, rows int64
}

// add takes a row group that was written shift bytes further on than its entry says.
func (f *parquetFooter) add(group parquetformat.RowGroup, shift int64) error {
	const mostBytes = math.MaxInt32 - 16<<20 // leaves room for the schema
	if f.groups == parquet.MaxRowGroups || f.entries.Size() > mostBytes {
		return errors.New("one Parquet file cannot list so many row groups; put " + partMark + " in its name, and raise -j")
	}
	group.FileOffset, group.Ordinal = group.FileOffset+shift, int16(f.groups)
	for i, column := range group.Columns {
		about := column.MetaData
		if about.DataPageOffset += shift; about.DictionaryPageOffset != 0 {
			about.DictionaryPageOffset += shift
		}
		group.Columns[i] = parquetformat.ColumnChunk{MetaData: about} // without the places of its optional page index
	}
	f.groups, f.rows = f.groups+1, f.rows+group.NumRows
	entry, err := thrift.Marshal(new(thrift.CompactProtocol), &group)
	if err == nil {
		_, err = f.entries.Write(entry)
	}
	return err
}

// writeTo puts the entries into the footer of a file with no rows, in place of its empty list of row groups.
func (f *parquetFooter) writeTo(out io.Writer, empty parquetformat.FileMetaData) error {
	protocol := new(thrift.CompactProtocol)
	empty.NumRows = f.rows
	whole, err := thrift.Marshal(protocol, &empty)
	if err != nil {
		return err
	}
	// The list's field follows these, and its header stands where they end.
	head, err := thrift.Marshal(protocol, &struct {
		Version int32                                     `thrift:"1,required"`
		Schema  thrift.Slice[parquetformat.SchemaElement] `thrift:"2,required"`
		NumRows int64                                     `thrift:"3,required"`
	}{empty.Version, empty.Schema, empty.NumRows})
	if err != nil {
		return err
	}
	before := bytes.NewBuffer(slices.Clone(whole[:len(head)]))
	if err := protocol.NewWriter(before).WriteList(thrift.List{Size: int32(f.groups), Type: thrift.STRUCT}); err != nil {
		return err
	}
	size, err := io.Copy(out, io.MultiReader(before, io.NewSectionReader(&f.entries, 0, f.entries.Size()), bytes.NewReader(whole[len(head)+1:])))
	if err == nil {
		_, err = out.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(size)), parquetMagic...))
	}
	return err
}
