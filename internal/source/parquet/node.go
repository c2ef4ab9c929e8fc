package parquet

import (
	"encoding/json"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// node is a column of the schema. It puts nested values together again from the levels of its leaves.
type node struct {
	name                   string
	isOptional, isRepeated bool
	// definition is the level from which the node is present, and repetition the one at which it repeats.
	definition, repetition int
	isFlat                 bool
	// isWrapper marks a level of a list or a map that stands only for its one child.
	isWrapper bool
	// isEntry marks the key and value of a map.
	isEntry  bool
	children []*node
	leaves   []*leaf
	// unknown names a type, here or below, that cannot be read.
	unknown string
}

// newNode consumes the schema's elements, which are in the order of this walk.
func newNode(column *parquet.Column, elements *[]format.SchemaElement) *node {
	element := &(*elements)[0]
	*elements = (*elements)[1:]
	n := &node{
		name: column.Name(), isOptional: column.Optional(), isRepeated: column.Repeated(),
		definition: column.MaxDefinitionLevel(), repetition: column.MaxRepetitionLevel(),
	}
	switch logical := element.LogicalType.Value.(type) {
	case *format.Float16Type, *format.VariantType, *format.BsonType:
		n.unknown = logical.String()
	}
	if element.Type.Valid {
		n.leaves, n.isFlat = []*leaf{{column: column, element: element}}, !n.isRepeated
		return n
	}
	for _, child := range column.Columns() {
		below := newNode(child, elements)
		n.children, n.leaves = append(n.children, below), append(n.leaves, below.leaves...)
		if below.unknown != "" {
			n.unknown = below.unknown
		}
	}
	if len(n.children) == 0 {
		n.unknown = "empty group"
	} else if len(n.children) == 1 && n.children[0].isRepeated {
		n.markCollection(element)
	}
	return n
}

func (n *node) markCollection(element *format.SchemaElement) {
	_, isList := element.LogicalType.Value.(*format.ListType)
	_, isMap := element.LogicalType.Value.(*format.MapType)
	if converted := element.ConvertedType; converted.Valid {
		isList = isList || converted.V == deprecated.List
		isMap = isMap || converted.V == deprecated.Map || converted.V == deprecated.MapKeyValue
	}
	n.isWrapper = isList || isMap
	repeated := n.children[0]
	repeated.isEntry = isMap && len(repeated.children) == 2
	// Old writers made the repeated group itself the element, and marked that by its name.
	if n.isWrapper && len(repeated.children) == 1 && repeated.name != "array" && repeated.name != n.name+"_tuple" {
		repeated.isWrapper = true
	}
}

// skip passes the one entry that each leaf has for an absent node.
func (n *node) skip() error {
	for _, l := range n.leaves {
		if err := l.ensure(); err != nil {
			return err
		}
		l.entry++
	}
	return nil
}

func (n *node) appendJSON(dst []byte) ([]byte, error) {
	first := n.leaves[0]
	if err := first.ensure(); err != nil {
		return dst, err
	}
	isPresent := first.definition() >= n.definition
	brackets := "[]"
	if n.isEntry {
		brackets = "{}"
	}
	switch {
	case !isPresent && n.isRepeated:
		return append(dst, brackets...), n.skip()
	case !isPresent:
		return append(dst, "null"...), n.skip()
	case !n.isRepeated:
		return n.appendOne(dst)
	}
	for separator := brackets[0]; ; separator = ',' {
		var err error
		if dst, err = n.appendOne(append(dst, separator)); err != nil {
			return dst, err
		}
		if len(dst) > raw.MaxRecordBytes+pgtext.BatchBytes {
			return dst, raw.ErrTooLong
		}
		if more, err := first.load(); !more || first.repetition() < n.repetition {
			return append(dst, brackets[1]), err
		}
	}
}

// appendOne writes one occurrence of a node that is present.
func (n *node) appendOne(dst []byte) (_ []byte, err error) {
	switch {
	case len(n.children) == 0:
		return n.leaves[0].appendJSON(dst), nil
	case n.isWrapper:
		return n.children[0].appendJSON(dst)
	case n.isEntry:
		start := len(dst)
		if dst, err = n.children[0].appendJSON(dst); err != nil {
			return dst, err
		}
		return n.children[1].appendJSON(append(quoteUnless(dst, start, dst[start] == '"'), ':'))
	}
	separator := byte('{')
	for _, child := range n.children {
		dst = append(pgtext.AppendJSONQuoted(append(dst, separator), []byte(child.name)), ':')
		if dst, err = child.appendJSON(dst); err != nil {
			return dst, err
		}
		separator = ','
	}
	return append(dst, '}'), nil
}

func (l *leaf) appendJSON(dst []byte) []byte {
	start := len(dst)
	dst = l.appendValue(dst)
	return quoteUnless(dst, start, l.shape == shapeJSON && json.Valid(dst[start:])) // NaN is not
}

func quoteUnless(dst []byte, start int, isJSON bool) []byte {
	if isJSON {
		return dst
	}
	end := len(dst)
	dst = pgtext.AppendJSONQuoted(dst, dst[start:end])
	return append(dst[:start], dst[end:]...)
}
