package spec

import (
	"strconv"
	"strings"
)

// Limit is a share such as "10%" or a count such as "500". The empty Limit means the option's default.
type Limit string

// NoLimit lets every row go, even for a source that has no lines.
const NoLimit Limit = "100%"

// Of returns how many out of total the limit allows.
func (l Limit) Of(total int64) (int64, error) {
	text, isShare := strings.CutSuffix(strings.TrimSpace(string(l)), "%")
	if isShare {
		if share, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && share >= 0 && share <= 100 {
			return int64(float64(total) * share / 100), nil
		}
	} else if count, err := strconv.ParseInt(text, 10, 64); err == nil && count >= 0 {
		return count, nil
	}
	return 0, Usagef("%q is neither a share such as 10%% nor a count such as 500", string(l))
}
