package spec

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// ParseDuration reads a positive length of time such as 500ms, 5s, 1h30m, 400d or 1d12h. A day is 24 hours.
func ParseDuration(text string) (time.Duration, error) {
	const day = 24 * time.Hour
	invalid := Usagef("%q is not a length of time such as 30s, 10m, 12h or 8d", text)
	days, rest, hasDays := strings.Cut(text, "d")
	if !hasDays {
		days, rest = "0", text
	} else if rest == "" {
		rest = "0s"
	}
	count, err := strconv.ParseUint(days, 10, 64)
	if err != nil || count > math.MaxInt64/uint64(day) {
		return 0, invalid
	}
	part, err := time.ParseDuration(rest)
	total := time.Duration(count)*day + part
	if err != nil || part < 0 || total <= 0 {
		return 0, invalid
	}
	return total, nil
}
