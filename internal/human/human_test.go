package human

import (
	"testing"
	"time"
)

func TestSpellings(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0), "0"}, {Count(999), "999"}, {Count(1234567), "1,234,567"}, {Count(-123456), "-123,456"},
		{Plural(1, "row"), "1 row"}, {Plural(0, "row"), "0 rows"},
		{Bytes(999), "999 B"}, {Bytes(999_999), "1.0 MB"}, {Bytes(81_200_000), "81.2 MB"},
		{Seconds(0.81), "0.81s"}, {Span(200 * time.Second), "3m 20s"}, {Span(8 * 24 * time.Hour), "8d"},
		{Printable("Москва\x1b[2J\n\u009b\u202e\xff"), `Москва\x1b[2J\n\u009b\u202e\xff`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
