package export

import (
	"reflect"
	"slices"

	"github.com/klauspost/compress/s2"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/snappy"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/zeebo/xxh3"
)

const (
	// maxDictionaryBytes makes a column fall back to plain values where its sample misled.
	maxDictionaryBytes = 1 << 20
	// maxBoundBytes keeps long values out of the statistics, which every reader must load with the footer.
	maxBoundBytes = 256
)

// parquetOptions are for a writer that has no Go type for a row: its columns are written one by one.
func parquetOptions(columns []parquetColumn, samples [][]rawValue) []parquet.WriterOption {
	options := []parquet.WriterOption{
		parquet.Compression(&quickSnappy{}),
		parquet.DataPageVersion(1), // every reader knows it
		parquet.DataPageStatistics(false),
		parquet.DictionaryMaxBytes(maxDictionaryBytes),
		parquet.WriteBufferSize(0), // the file has one for all its blocks
	}
	var root orderedGroup
	for i, c := range columns {
		sample := slices.DeleteFunc(samples[i], func(v rawValue) bool { return !c.isPresent(v) })
		node, path := parquet.Optional(parquet.Encoded(c.leaf.node, encodingFor(c.leaf.node, sample))), []string{c.name}
		if c.typ.Elem != nil {
			node, path = parquet.Optional(parquet.List(node)), append(path, "list", "element")
		}
		if slices.ContainsFunc(sample, isLong) {
			options = append(options, parquet.SkipPageBounds(path...))
		}
		root.fields = append(root.fields, namedNode{Node: node, name: c.name})
	}
	return append(options, parquet.NewSchema("pgdifflog", root))
}

func isLong(value rawValue) bool { return value.data != nil && value.bits > maxBoundBytes }

// encodingFor picks a dictionary for values that repeat, and deltas for other integers.
func encodingFor(node parquet.Node, sample []rawValue) encoding.Encoding {
	kind := node.Type().Kind()
	switch {
	case kind == parquet.Boolean:
		return &parquet.Plain
	case kind == parquet.Int32 || kind == parquet.Int64:
		if repeatShare(sample) < 0.9 { // deltas cost much less to make, and are small too
			return &parquet.DeltaBinaryPacked
		}
	case repeatShare(sample) < 0.05: // what a sample shows of about 20,000 distinct values
		return &parquet.Plain
	}
	return &parquet.RLEDictionary
}

// repeatShare is the share of values that an earlier one equals.
func repeatShare(sample []rawValue) float64 {
	seen := make(map[uint64]struct{}, len(sample))
	for i, value := range sample {
		if value.data != nil {
			value.bits = xxh3.Hash(asParquet(sample)[i].ByteArray())
		}
		seen[value.bits] = struct{}{}
	}
	return float64(len(sample)-len(seen)) / float64(max(len(sample), 1))
}

// quickSnappy writes Snappy at the library's fastest level, in place of its slower default.
type quickSnappy struct{ snappy.Codec }

func (*quickSnappy) Encode(dst, src []byte) ([]byte, error) {
	return s2.EncodeSnappy(dst[:cap(dst)], src), nil
}

// orderedGroup keeps the columns' order, where parquet.Group sorts them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

// GoType is never filled with rows. The library's own would fail on names that differ only in case.
func (orderedGroup) GoType() reflect.Type { return reflect.TypeFor[struct{}]() }

type namedNode struct {
	parquet.Node
	name string
}

func (n namedNode) Name() string { return n.name }

func (namedNode) Value(reflect.Value) reflect.Value { return reflect.Value{} }
