package export

import (
	"errors"
	"unsafe"

	"github.com/parquet-go/parquet-go"
)

// rawValue is a parquet.Value as three words. The library's constructors and Level store single bytes and then
// reload them as words, which stalls the processor for as long as all the rest of the encoding takes.
type rawValue struct {
	data *byte
	bits uint64 // a number, or the length of data
	tag  uint64 // the kind and the levels
}

func rawBytes(value []byte) rawValue {
	return rawValue{data: unsafe.SliceData(value), bits: uint64(len(value))}
}

// tagOf lets the library pack a kind and levels.
func tagOf(kind parquet.Kind, repetition, definition int) uint64 {
	value := parquet.ZeroValue(kind).Level(repetition, definition, 0)
	return (*rawValue)(unsafe.Pointer(&value)).tag
}

func asParquet(values []rawValue) []parquet.Value {
	return unsafe.Slice((*parquet.Value)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
}

// checkRawValue guards against a program that is built with another release of the library.
func checkRawValue() error {
	text := []byte("text")
	raw := []rawValue{rawBytes(text), {bits: 7, tag: tagOf(parquet.Int64, 0, 1)}}
	raw[0].tag = tagOf(parquet.ByteArray, 1, 3)
	if unsafe.Sizeof(parquet.Value{}) != unsafe.Sizeof(rawValue{}) ||
		asParquet(raw)[0] != parquet.ByteArrayValue(text).Level(1, 3, 0) ||
		asParquet(raw)[1] != parquet.Int64Value(7).Level(0, 1, 0) {
		return errors.New("this release of parquet-go lays out its values in a new way; build with the one in pgdifflog's go.mod")
	}
	return nil
}
