package timetable

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
)

func at(t *testing.T, text string) time.Time {
	t.Helper()
	moment, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func TestNext(t *testing.T) {
	for _, c := range []struct{ name, expression, zone, after, want string }{
		{"spring gap", "30 2 * * *", "Europe/Berlin", "2026-03-28T00:00:00Z", "03-28 02:30 +01, 03-29 03:00 +02, 03-30 02:30 +02"},
		{"two times in the gap", "0,30 2,3 * * *", "Europe/Berlin", "2026-03-28T12:00:00Z", "03-29 03:00 +02, 03-29 03:30 +02, 03-30 02:00 +02"},
		{"gap at midnight", "@daily", "America/Santiago", "2026-09-05T12:00:00Z", "09-06 01:00 -03, 09-07 00:00 -03"},
		{"autumn hour", "30 2 * * *", "Europe/Berlin", "2026-10-24T12:00:00Z", "10-25 02:30 +02, 10-26 02:30 +01"},
		{"asked in the repeated hour", "30 2 * * *", "Europe/Berlin", "2026-10-25T01:10:00Z", "10-26 02:30 +01"},
		{"hourly in autumn", "30 * * * *", "Europe/Berlin", "2026-10-25T00:00:00Z", "10-25 02:30 +02, 10-25 02:30 +01, 10-25 03:30 +01"},
		{"hourly in spring", "0 * * * *", "Europe/Berlin", "2026-03-28T23:30:00Z", "03-29 01:00 +01, 03-29 03:00 +02, 03-29 04:00 +02"},
		{"over several changes", "0 0 29 2 *", "Europe/Berlin", "2096-03-01T00:00:00Z", "02-29 00:00 +01"},
		{"Sunday as 7", "0 0 * * 7", "", "2026-01-01T00:00:00Z", "01-04 00:00 +00"},
		{"range to Sunday", "0 0 * * sat-SUN", "", "2026-01-01T00:00:00Z", "01-03 00:00 +00, 01-04 00:00 +00, 01-10 00:00 +00"},
		{"steps to Sunday", "0 0 * * 1-7/3", "", "2026-01-01T00:00:00Z", "01-04 00:00 +00, 01-05 00:00 +00, 01-08 00:00 +00"},
		{"steps past Sunday", "0 0 * * 2-7/3", "", "2026-01-01T00:00:00Z", "01-02 00:00 +00, 01-06 00:00 +00"},
		{"every, whenever it is asked", "@every 15m", "", "2026-01-01T00:07:13Z", "01-01 00:15 +00, 01-01 00:30 +00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			table, err := Parse(c.expression, c.zone)
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(c.want, ", ")
			var got []string
			for moment := at(t, c.after); len(got) < len(want); {
				moment = table.Next(moment)
				got = append(got, moment.Format("01-02 15:04 -07"))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestDailyTimeComesOnceEachDay(t *testing.T) {
	for _, zone := range []string{"America/New_York", "Australia/Lord_Howe", "America/Havana", "Africa/Casablanca", "Asia/Tokyo"} {
		for _, expression := range []string{"0 0 * * *", "45 1 * * *", "0 2 * * *", "15 2 * * *", "0 3 * * *"} {
			table, err := Parse(expression, zone)
			if err != nil {
				t.Fatal(err)
			}
			moment := time.Date(2039, 12, 31, 12, 0, 0, 0, table.Zone)
			for day := 1; day <= 400; day++ {
				if moment = table.Next(moment); moment.YearDay() != (day-1)%366+1 {
					t.Fatalf("%s in %s: time %d is %v", expression, zone, day, moment)
				}
			}
		}
	}
}

func TestLatest(t *testing.T) {
	table, err := Parse("0 3 * * 1", "")
	if err != nil {
		t.Fatal(err)
	}
	monday := at(t, "2026-06-01T03:00:00Z")
	for _, c := range [][3]time.Time{
		{at(t, "1999-01-01T00:00:00Z"), monday.Add(100 * time.Hour), monday},
		{monday.Add(-time.Second), monday, monday},
		{monday, monday.Add(100 * time.Hour), {}},
		{monday, monday.Add(-time.Hour), {}},
	} {
		if got := table.Latest(c[0], c[1]); !got.Equal(c[2]) {
			t.Errorf("Latest(%v, %v) = %v, want %v", c[0], c[1], got, c[2])
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, c := range [][3]string{
		{"0 0 30 2 *", "", "no day matches"},
		{"TZ=UTC", "", "job's timezone"},
		{"0 3 * *", "", "minute, hour, day"},
		{"0 3 * * 8", "", "above maximum"},
		{"@every 10ms", "", "whole seconds"},
		{"@daily", "Europe/Mosco", "not a name"},
		{"@daily", "Local", "not a name"},
	} {
		if _, err := Parse(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("Parse(%q, %q): got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
