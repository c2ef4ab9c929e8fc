package pgtext

import (
	"math"
	"slices"
	"sort"
)

// Zone is what is known of a time zone, in order of time. It comes from the server, whose rules may be newer or
// older than Go's. A nil Zone knows nothing.
type Zone []Era

// Era is a stretch of local time in which the clocks neither skip nor repeat. From and Until are microseconds since
// 2000 on those clocks, and Offset is microseconds east of UTC.
type Era struct{ From, Until, Offset int64 }

// UTC returns the zone that needs no asking.
func UTC() Zone { return Zone{{From: math.MinInt64, Until: math.MaxInt64}} }

func (z Zone) instant(local int64) (int64, bool) {
	at := sort.Search(len(z), func(i int) bool { return local < z[i].Until })
	if at == len(z) || local < z[at].From {
		return 0, false
	}
	return local - z[at].Offset, true
}

// IsUTC reports whether a time zone's name is one of those for UTC.
func IsUTC(name string) bool {
	return slices.Contains([]string{"UTC", "Etc/UTC", "GMT", "Etc/GMT"}, name)
}
