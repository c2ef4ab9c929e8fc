package spec

import "time"

// Job is a set of loads that commit together.
type Job struct {
	Name  string
	Loads []Load

	// Schedule is a cron expression. Without one the job runs only on request.
	Schedule string
	// Timezone is the zone of Schedule. The default is UTC, so that all runners agree.
	Timezone string
	// ExpectEvery reports the job as overdue when it has not succeeded for this long.
	ExpectEvery time.Duration
}
