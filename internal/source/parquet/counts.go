package parquet

import (
	"encoding/binary"
	"errors"

	"github.com/parquet-go/parquet-go/format"
)

// The library allocates for as many values as encoded data claims, so these checks compare that with the page's own
// count first.

var errMiscounted = errors.New("a page has more in it than it says")

func checkCount(data []byte, how format.Encoding, count int) error {
	switch how {
	case format.RLE: // booleans, after their length
		return checkRuns(data[min(4, len(data)):], 1, count)
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray, format.DeltaByteArray:
		var total uint64
		for range 3 { // it follows the block size and the number of miniblocks
			var length int
			total, length = binary.Uvarint(data)
			data = data[max(length, 0):]
		}
		if total > uint64(count) {
			return errMiscounted
		}
	default:
	}
	return nil
}

// checkRuns adds up runs of values that are width bits each.
func checkRuns(data []byte, width, count int) error {
	const padding = 1 << 16 // writers fill up their last block
	for left := uint64(count + padding); len(data) > 0; {
		header, length := binary.Uvarint(data)
		values, size := header>>1, uint64(width+7)/8
		if length <= 0 || values > left {
			return errMiscounted
		}
		if isBitPacked := header&1 != 0; isBitPacked || values == 0 {
			values, size = 8*values, values*uint64(width)
		}
		left -= min(values, left)
		data = data[min(uint64(length)+size, uint64(len(data))):]
	}
	return nil
}
