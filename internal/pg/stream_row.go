package pg

import "encoding/binary"

// Row returns the values of the i-th row, each behind its length.
func (r Rows) Row(i int) []byte {
	const lengthAndCount = 4 + 2 // what stands before the values, and is counted in the length
	start := r.Starts[i]
	return r.Data[start : start+int(binary.BigEndian.Uint32(r.Data[start-lengthAndCount:]))-lengthAndCount]
}
