package export

import "encoding/binary"

// valuesOf returns the values in a message of binary COPY, or nothing for the message that ends it.
func valuesOf(message []byte) []byte {
	const headerLength = 19 // it comes with the first row, whose count of values cannot start with a P
	if message[0] == 'P' {
		message = message[headerLength:]
	}
	return message[2:]
}

// cutValue splits a length and the bytes that it counts from what follows them. NULL is nil.
func cutValue(values []byte) (value, rest []byte) {
	length := int(int32(binary.BigEndian.Uint32(values)))
	if length < 0 {
		return nil, values[4:]
	}
	return values[4 : 4+length], values[4+length:]
}

// jsonbText drops the version byte that precedes a jsonb value's text.
func jsonbText(value []byte) []byte { return value[1:] }
