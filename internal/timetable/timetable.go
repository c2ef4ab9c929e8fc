// Package timetable turns a job's cron expression into the instants at which it is due. Every runner gets the same
// instants, whenever it started and whatever its own zone is.
package timetable

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// Timetable is a parsed schedule.
type Timetable struct {
	// Zone is the zone that the expression is read in.
	Zone *time.Location
	next func(after time.Time) time.Time
}

// Parse reads five cron fields, a word such as @weekly, or @every with a duration. An empty zone is UTC.
func Parse(expression, zone string) (*Timetable, error) {
	location, err := time.LoadLocation(zone)
	if err != nil || zone == "Local" {
		return nil, fmt.Errorf("timezone %q is not a name such as Europe/Moscow", zone)
	}
	next, err := parse(expression, location)
	if err != nil {
		return nil, fmt.Errorf("schedule %q: %w", expression, err)
	}
	return &Timetable{Zone: location, next: next}, nil
}

func parse(expression string, zone *time.Location) (func(time.Time) time.Time, error) {
	if strings.Contains(expression, "TZ=") {
		return nil, errors.New("give the zone as the job's timezone")
	}
	fields := strings.Fields(expression)
	if len(fields) == 5 {
		fields[4] = sundayAsZero(fields[4])
	}
	parsed, err := cron.ParseStandard(strings.Join(fields, " "))
	if err != nil {
		return nil, fmt.Errorf(`%w; write minute, hour, day, month and weekday, as in "0 3 * * 1"`, err)
	}
	if every, ok := parsed.(cron.ConstantDelaySchedule); ok {
		if asked, _ := time.ParseDuration(fields[1]); asked != every.Delay {
			return nil, errors.New("the interval must be whole seconds, 1s or more")
		}
		return func(after time.Time) time.Time { return after.Truncate(every.Delay).Add(every.Delay) }, nil
	}
	fixed := parsed.(*cron.SpecSchedule)
	fixed.Location = time.UTC
	if fixed.Next(time.Unix(0, 0)).IsZero() {
		return nil, errors.New("no day matches it")
	}
	// A job that runs in every hour keeps its pace through a clock change, as under Unix cron.
	const allHours = 1<<24 - 1
	return wallClock{times: fixed, zone: zone, repeats: fixed.Hour&allHours == allHours}.next, nil
}

// sundayAsZero rewrites the weekdays that crontab takes and the parser does not: 7, and ranges that end on Sunday.
func sundayAsZero(weekdays string) string {
	toSunday := regexp.MustCompile(`^(?i)(\w+)-(?:7|sun)(?:/(\d+))?$`)
	names := []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
	var days []string
	for part := range strings.SplitSeq(weekdays, ",") {
		match := toSunday.FindStringSubmatch(part)
		switch {
		case part == "7" || strings.EqualFold(part, "sun-sun") || part == "7-7":
			days = append(days, "0")
		case match == nil:
			days = append(days, part)
		default:
			first, _ := strconv.Atoi(match[1])
			first = max(first, slices.Index(names, strings.ToLower(match[1])))
			step := cmp.Or(match[2], "1")
			days = append(days, match[1]+"-6/"+step)
			if n, _ := strconv.Atoi(step); n > 0 && (7-first)%n == 0 {
				days = append(days, "0")
			}
		}
	}
	return strings.Join(days, ",")
}

// Next returns the first scheduled time later than after.
func (t *Timetable) Next(after time.Time) time.Time { return t.next(after).In(t.Zone) }

// Latest returns the last scheduled time that is later than after and not later than now, or the zero time.
func (t *Timetable) Latest(after, now time.Time) time.Time {
	// Looking back in doubling steps spares a walk through every time of a long outage.
	from := after
	for span := time.Second; span < now.Sub(after)/2; span *= 2 {
		if !t.Next(now.Add(-span)).After(now) {
			from = now.Add(-span)
			break
		}
	}
	var latest time.Time
	for next := t.Next(from); !next.After(now); next = t.Next(next) {
		latest = next
	}
	return latest
}
