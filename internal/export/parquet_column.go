package export

import (
	"encoding/binary"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// parquetColumn is an optional leaf, or an optional list of optional leaves.
type parquetColumn struct {
	column
	leaf leaf
	// asText says that Parquet has no type for the values, so the server sends their text.
	asText bool
	// tags has the tag of a rawValue, by repetition and definition level.
	tags [2][elementPresent + 1]uint64
}

func (c column) scalarType() pgtext.Type {
	if c.typ.Elem != nil {
		return *c.typ.Elem
	}
	return c.typ
}

func newParquetColumn(c column) parquetColumn {
	native, isNative := leafOf(c.scalarType())
	p := parquetColumn{column: c, leaf: native, asText: !isNative}
	if p.asText {
		p.leaf = stringLeaf()
	}
	for repetition := range p.tags {
		for definition := range p.tags[repetition] {
			p.tags[repetition][definition] = tagOf(p.leaf.node.Type().Kind(), repetition, definition)
		}
	}
	return p
}

func (c parquetColumn) value() string {
	if c.asText && c.typ.Elem != nil {
		return c.sql + "::text[]"
	}
	return c.sql
}

// The definition levels say how much of a value is there.
const (
	scalarPresent                          = 1
	listEmpty, elementNull, elementPresent = 1, 2, 3
)

// appendValues converts the first value of each row, and moves the row's start past it. The results may point into
// the rows.
func (c *parquetColumn) appendValues(dst []rawValue, rows pg.Rows) (_ []rawValue, err error) {
	isList, convert, present := c.typ.Elem != nil, c.leaf.convert, c.tags[0][scalarPresent]
	for row, start := range rows.Starts {
		value, _ := pg.CutValue(rows.Data[start:])
		rows.Starts[row] = start + 4 + len(value)
		switch {
		case value == nil:
			dst = append(dst, rawValue{})
		case isList:
			if dst, err = c.appendList(dst, value); err != nil {
				return nil, err
			}
		default:
			raw, ok := convert(value)
			if !ok {
				return nil, c.unfitLeaf()
			}
			raw.tag = present
			dst = append(dst, raw)
		}
	}
	return dst, nil
}

// isPresent tells a value from a NULL and from an empty list.
func (c *parquetColumn) isPresent(value rawValue) bool {
	if c.typ.Elem == nil {
		return value.tag == c.tags[0][scalarPresent]
	}
	return value.tag == c.tags[0][elementPresent] || value.tag == c.tags[1][elementPresent]
}

func (c *parquetColumn) unfitLeaf() error { return c.unfit(c.leaf.unfit, "its Parquet type") }

func (c *parquetColumn) appendList(dst []rawValue, array []byte) ([]rawValue, error) {
	const lowerBoundAt, elementsAt = 16, 20
	switch dimensions := binary.BigEndian.Uint32(array); {
	case dimensions == 0:
		return append(dst, rawValue{tag: c.tags[0][listEmpty]}), nil
	case dimensions > 1:
		return nil, c.unfit("an array of several dimensions", "a Parquet list")
	case binary.BigEndian.Uint32(array[lowerBoundAt:]) != 1:
		return nil, c.unfit("an array that does not start at 1", "a Parquet list")
	}
	repetition := 0
	for elements := array[elementsAt:]; len(elements) > 0; repetition = 1 {
		var element []byte
		if element, elements = pg.CutValue(elements); element == nil {
			dst = append(dst, rawValue{tag: c.tags[repetition][elementNull]})
			continue
		}
		raw, ok := c.leaf.convert(element)
		if !ok {
			return nil, c.unfitLeaf()
		}
		raw.tag = c.tags[repetition][elementPresent]
		dst = append(dst, raw)
	}
	return dst, nil
}
