package parquet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// leaf reads the entries of one column in one row group. An entry has two levels, and a value if it is not NULL.
type leaf struct {
	column  *parquet.Column
	element *format.SchemaElement
	kind    parquet.Kind
	width   int // of values that are not numbers, where it is fixed
	render  renderer
	shape   shape
	pages   pages
	left    int64 // entries in pages not yet read

	// A dictionary is rendered once: word i is words[ends[i]:ends[i+1]].
	words []byte
	ends  []int

	// These are of the current page, which has either indexes or values.
	definitions, repetitions []byte
	entry, nextValue         int
	isIndexed                bool
	indexes                  []int32
	data                     []byte
	offsets                  []uint32
}

func (l *leaf) start(file raw.File, group *format.RowGroup, wanted *pgtext.Type) error {
	if l.column.Index() >= len(group.Columns) {
		return damaged("a row group lacks a column")
	}
	about := &group.Columns[l.column.Index()].MetaData
	if l.column.MaxRepetitionLevel() == 0 && about.NumValues > group.NumRows {
		return damaged("a column claims more values than there are rows")
	}
	l.pages.start(file, about)
	if l.kind, l.width = l.column.Type().Kind(), l.column.Type().Length(); l.kind == parquet.Int96 {
		l.width /= 8 // the library counts its bits
	}
	l.render, l.shape = rendererOf(l.column.Type(), l.element, wanted)
	l.left, l.ends, l.definitions, l.entry = about.NumValues, l.ends[:0], l.definitions[:0], 0
	return nil
}

func (l *leaf) definition() int { return int(l.definitions[l.entry]) }
func (l *leaf) repetition() int { return int(l.repetitions[l.entry]) }

// appendValue consumes an entry that has a value.
func (l *leaf) appendValue(dst []byte) []byte {
	at := l.nextValue
	l.entry, l.nextValue = l.entry+1, at+1
	if l.isIndexed {
		word := l.indexes[at]
		return append(dst, l.words[l.ends[word]:l.ends[word+1]]...)
	}
	return l.render(dst, l.valueAt(at))
}

func (l *leaf) valueAt(at int) value {
	switch l.kind {
	case parquet.Boolean:
		return value{number: int64(l.data[at/8] >> (at % 8) & 1)}
	case parquet.Int32, parquet.Float:
		return value{number: int64(int32(binary.NativeEndian.Uint32(l.data[4*at:])))}
	case parquet.Int64, parquet.Double:
		return value{number: int64(binary.NativeEndian.Uint64(l.data[8*at:]))}
	case parquet.ByteArray:
		return value{bytes: l.data[l.offsets[at]:l.offsets[at+1]:len(l.data)]}
	default:
		return value{bytes: l.data[at*l.width : (at+1)*l.width : len(l.data)]}
	}
}

// ensure makes an entry ready.
func (l *leaf) ensure() error {
	if l.entry < len(l.definitions) {
		return nil
	}
	return l.loadOrFail()
}

func (l *leaf) loadOrFail() error {
	more, err := l.load()
	if !more && err == nil {
		return damaged("a column has fewer values than rows")
	}
	return err
}

// load is like ensure, but reports false at the end of the row group.
func (l *leaf) load() (bool, error) {
	for l.entry == len(l.definitions) {
		if l.left <= 0 {
			return false, nil
		}
		if err := l.readPage(); errors.Is(err, raw.ErrTooLong) {
			return false, raw.Faultf(0, "passes the limit of 256 MiB or 33 million values a page")
		} else if err != nil {
			return false, damaged(err)
		}
	}
	return true, nil
}

func (l *leaf) readPage() error {
	header, data, err := l.pages.next()
	if err != nil {
		return err
	}
	switch header.Type {
	case format.DictionaryPage:
		return l.readDictionary(data, int(header.DictionaryPageHeader.V.NumValues))
	case format.DataPage:
		v1 := &header.DataPageHeader.V
		repetitions, data, err1 := cutLevels(data, l.column.MaxRepetitionLevel(), v1.RepetitionLevelEncoding)
		definitions, data, err2 := cutLevels(data, l.column.MaxDefinitionLevel(), v1.DefinitionLevelEncoding)
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		return l.readEntries(int(v1.NumValues), repetitions, definitions, data, v1.Encoding)
	case format.DataPageV2:
		v2 := &header.DataPageHeaderV2.V
		middle, end := v2.RepetitionLevelsByteLength, v2.RepetitionLevelsByteLength+v2.DefinitionLevelsByteLength
		return l.readEntries(int(v2.NumValues), data[:middle], data[middle:end], data[end:], v2.Encoding)
	default:
		return nil
	}
}

func cutLevels(data []byte, highest int, how format.Encoding) (levels, rest []byte, err error) {
	if highest == 0 {
		return nil, data, nil
	}
	if how != format.RLE {
		return nil, data, fmt.Errorf("its levels have the obsolete encoding %v", how)
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	return data[4:end], data[end:], nil
}

func (l *leaf) readDictionary(data []byte, count int) error {
	if count > 8*len(data) {
		return errors.New("a dictionary is shorter than it says")
	}
	if err := l.decodeValues(data, format.Plain); err != nil {
		return err
	}
	l.words, l.ends = l.words[:0], append(l.ends[:0], 0)
	for at := range count {
		l.words = l.render(l.words, l.valueAt(at))
		l.ends = append(l.ends, len(l.words))
	}
	return nil
}

func (l *leaf) readEntries(count int, repetitions, definitions, data []byte, how format.Encoding) (err error) {
	if count < 0 || int64(count) > l.left {
		return errors.New("a page claims more values than its column has")
	}
	l.left, l.entry, l.nextValue = l.left-int64(count), 0, 0
	highest := l.column.MaxDefinitionLevel()
	if l.repetitions, err = decodeLevels(l.repetitions, repetitions, count, l.column.MaxRepetitionLevel()); err != nil {
		return err
	}
	if l.definitions, err = decodeLevels(l.definitions, definitions, count, highest); err != nil {
		return err
	}
	l.isIndexed = how == format.RLEDictionary || how == format.PlainDictionary //nolint:staticcheck // old files have it
	switch {
	case bytes.IndexByte(l.definitions, byte(highest)) < 0:
		return nil // all are NULL, and some writers then leave out the values' own header
	case l.isIndexed:
		if err := checkRuns(data[1:], int(data[0]), count); err != nil {
			return err
		}
		l.indexes, err = parquet.RLEDictionary.DecodeInt32(l.indexes[:0], data)
		return err
	}
	if err := checkCount(data, how, count); err != nil {
		return err
	}
	return l.decodeValues(data, how)
}

func decodeLevels(dst, data []byte, count, highest int) ([]byte, error) {
	if highest == 0 {
		return append(dst[:0], make([]byte, count)...), nil
	}
	width := bits.Len(uint(highest))
	if err := checkRuns(data, width, count); err != nil {
		return dst, err
	}
	dst, err := (&rle.Encoding{BitWidth: width}).DecodeLevels(dst[:0], data)
	if err == nil && len(dst) < count {
		err = errors.New("a page is shorter than it says")
	}
	return dst[:min(count, len(dst))], err
}

func (l *leaf) decodeValues(data []byte, how format.Encoding) error {
	t := l.column.Type()
	values, err := t.Decode(t.NewValues(l.data, l.offsets), data, parquet.LookupEncoding(how))
	l.data, l.offsets = values.Data()
	return err
}
