package export

import (
	"encoding/binary"

	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// parquetColumn is an optional leaf, or an optional list of optional leaves.
type parquetColumn struct {
	column
	leaf leaf
	// isCast says that Parquet has no type for the values, so the server sends their text.
	isCast bool
}

func (c column) scalarType() pgtext.Type {
	if c.typ.Elem != nil {
		return *c.typ.Elem
	}
	return c.typ
}

func newParquetColumn(c column) parquetColumn {
	if native, ok := leafOf(c.scalarType()); ok {
		return parquetColumn{column: c, leaf: native}
	}
	return parquetColumn{column: c, leaf: stringLeaf(), isCast: true}
}

func (c parquetColumn) value() string {
	switch {
	case !c.isCast:
		return c.sql
	case c.typ.Elem != nil:
		return c.sql + "::text[]"
	}
	return c.asText()
}

// The definition levels say how much of a value is there.
const (
	scalarPresent                          = 1
	listEmpty, elementNull, elementPresent = 1, 2, 3
)

// appendValues converts the value at each of the places in next, and moves the places on. The results may point
// into batch.
func (c *parquetColumn) appendValues(dst []parquet.Value, batch []byte, next []int) (_ []parquet.Value, err error) {
	for row, place := range next {
		value, _ := cutValue(batch[place:])
		next[row] = place + 4 + len(value)
		switch {
		case value == nil:
			dst = append(dst, parquet.Value{})
		case c.typ.Elem != nil:
			if dst, err = c.appendList(dst, value); err != nil {
				return nil, err
			}
		default:
			converted, ok := c.leaf.convert(value)
			if !ok {
				return nil, c.unfitLeaf()
			}
			dst = append(dst, converted.Level(0, scalarPresent, 0))
		}
	}
	return dst, nil
}

func (c *parquetColumn) unfitLeaf() error { return c.unfit(c.leaf.unfit, "its Parquet type") }

func (c *parquetColumn) appendList(dst []parquet.Value, array []byte) ([]parquet.Value, error) {
	const lowerBoundAt, elementsAt = 16, 20
	switch dimensions := binary.BigEndian.Uint32(array); {
	case dimensions == 0:
		return append(dst, parquet.Value{}.Level(0, listEmpty, 0)), nil
	case dimensions > 1:
		return nil, c.unfit("an array of several dimensions", "a Parquet list")
	case binary.BigEndian.Uint32(array[lowerBoundAt:]) != 1:
		return nil, c.unfit("an array that does not start at 1", "a Parquet list")
	}
	repetition := 0
	for elements := array[elementsAt:]; len(elements) > 0; repetition = 1 {
		element, rest := cutValue(elements)
		if element == nil {
			dst = append(dst, parquet.Value{}.Level(repetition, elementNull, 0))
		} else if converted, ok := c.leaf.convert(element); ok {
			dst = append(dst, converted.Level(repetition, elementPresent, 0))
		} else {
			return nil, c.unfitLeaf()
		}
		elements = rest
	}
	return dst, nil
}
