package raw

// AppendDate writes a date of the years 0 to 9999 in ISO form, several times as fast as the time package.
func AppendDate(dst []byte, year, month, day int) []byte {
	dst = AppendPair(AppendPair(dst, year/100), year%100)
	dst = AppendPair(append(dst, '-'), month)
	return AppendPair(append(dst, '-'), day)
}

// AppendPair writes a number below 100 in two digits.
func AppendPair(dst []byte, number int) []byte {
	return append(dst, byte('0'+number/10), byte('0'+number%10))
}
