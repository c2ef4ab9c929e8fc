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
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray:
		_, _, err := cutDeltaHeader(data, count)
		return err
	case format.DeltaByteArray: // the lengths of prefixes, then of suffixes
		prefixes, blocks, err := cutDeltaHeader(data, count)
		if err == nil {
			_, _, err = cutDeltaHeader(prefixes.skip(blocks), count)
		}
		return err
	default:
	}
	return nil
}

// deltaHeader starts integers that are stored as differences.
type deltaHeader struct{ blockSize, miniblocks, values, first uint64 }

func cutDeltaHeader(data []byte, count int) (h deltaHeader, blocks []byte, err error) {
	for _, field := range []*uint64{&h.blockSize, &h.miniblocks, &h.values, &h.first} {
		*field, data = cutUvarint(data)
	}
	if h.values > uint64(count) {
		return h, nil, errMiscounted
	}
	return h, data, nil
}

// skip returns what follows the blocks.
func (h deltaHeader) skip(blocks []byte) []byte {
	for done := uint64(1); done < h.values && len(blocks) > 0 && h.miniblocks > 0; {
		_, blocks = cutUvarint(blocks) // the least difference
		widths := blocks[:min(h.miniblocks, uint64(len(blocks)))]
		blocks = blocks[len(widths):]
		for ; len(widths) > 0 && done < h.values; widths, done = widths[1:], done+h.blockSize/h.miniblocks {
			blocks = blocks[min(h.blockSize/h.miniblocks*uint64(widths[0])/8, uint64(len(blocks))):]
		}
	}
	return blocks
}

func cutUvarint(data []byte) (uint64, []byte) {
	number, length := binary.Uvarint(data)
	if length <= 0 {
		return 0, nil
	}
	return number, data[length:]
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
