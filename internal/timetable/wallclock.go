package timetable

import (
	"slices"
	"time"

	"github.com/robfig/cron/v3"
)

// wallClock finds times on the clock's face, held as UTC, and only then places them in the zone. Asked in the
// zone itself, cron skips a time in the spring gap and gives one in the autumn hour twice.
type wallClock struct {
	times cron.Schedule
	zone  *time.Location
	// repeats says that a time which the clock shows twice is due twice.
	repeats bool
}

func (w wallClock) next(after time.Time) time.Time {
	// Each stretch between two clock changes has one offset, so within it the face is a plain shift.
	for from := after; ; {
		_, offset := from.In(w.zone).Zone()
		shift := time.Duration(offset) * time.Second
		start, end := from.In(w.zone).ZoneBounds()
		if !end.IsZero() && !end.After(from) { // past its table of changes, Go ends a leap year a day early
			end = end.Add(24 * time.Hour)
		}
		earliest := after.Add(shift)
		if !start.IsZero() {
			earliest = w.earliestFace(after, start, shift)
		}
		face := w.times.Next(earliest.UTC())
		if face.IsZero() { // cron looks five years ahead, and 29 February can be eight
			after = from.AddDate(4, 0, 0)
			from = after
			continue
		}
		due := face.Add(-shift)
		if due.Before(start) { // in the gap
			return start
		}
		if end.IsZero() || due.Before(end) {
			return due
		}
		from = end
	}
}

// earliestFace returns the reading of the clock after which to search, in the stretch that begins at start.
func (w wallClock) earliestFace(after, start time.Time, shift time.Duration) time.Time {
	lastMoment := start.Add(-time.Second)
	_, offset := lastMoment.In(w.zone).Zone()
	// Where the face stood before the change: earlier than it stands now in spring, and later in autumn.
	before := lastMoment.Add(time.Duration(offset) * time.Second)
	faces := []time.Time{after.Add(shift), before}
	if after.Before(start) {
		faces[0] = lastMoment.Add(shift)
		if w.repeats {
			return slices.MinFunc(faces, time.Time.Compare)
		}
		return before
	}
	if w.repeats {
		return faces[0]
	}
	return slices.MaxFunc(faces, time.Time.Compare)
}
