package postprocess

import (
	"maps"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Options say which consumers to run, and how.
type Options struct {
	spec.Options
	// Consumers must have been installed. Their handlers are taken from here, so no secret is kept in the database.
	Consumers []spec.Consumer
	// Handlers has, by name, the handler of each consumer that has no SQL, Webhook or Derive.
	Handlers map[string]Handler

	// Backfill first feeds every existing row as an insert. It resumes a backfill that was cut short.
	Backfill bool
	// Retry replays dead letters once the consumer has caught up.
	Retry bool
	// Discard deletes the dead letters that remain at the end.
	Discard bool
	// Isolate makes dead letters even where the handler takes no change at all. By default that stops the consumer,
	// as it usually means that the handler is broken.
	Isolate bool
}

// Result is what a run did for one consumer. Its JSON form is a contract: keys are only ever added.
type Result struct {
	Consumer string      `json:"consumer"`
	Table    string      `json:"table"`
	Status   spec.Status `json:"status"`
	Seconds  float64     `json:"seconds"`
	Counts
	// Waiting is how many logged changes a dry run found unread. Its counts cover only the first batch of them.
	Waiting int64 `json:"waiting,omitempty"`
	// Derived is what derive wrote.
	Derived *spec.TableResult `json:"derived,omitempty"`
	Error   string            `json:"error,omitempty"`
}

// Counts are the totals of a Result.
type Counts struct {
	// Changes, Backfilled and Retried count what the handler took: from the log, existing rows and dead letters.
	Changes    int64 `json:"changes"`
	Backfilled int64 `json:"backfilled"`
	Retried    int64 `json:"retried"`
	Batches    int64 `json:"batches"`
	// DeadLetters counts the changes that failed in this run and are kept.
	DeadLetters int64 `json:"dead_letters"`
	// Superseded counts dead letters that a retry dropped, as a later change to their row had been delivered.
	Superseded int64 `json:"superseded"`
	Discarded  int64 `json:"discarded"`
}

func (r *Result) add(other Result) {
	r.Changes += other.Changes
	r.Backfilled += other.Backfilled
	r.Retried += other.Retried
	r.Batches += other.Batches
	r.DeadLetters += other.DeadLetters
	r.Superseded += other.Superseded
	r.Discarded += other.Discarded
	r.Waiting += other.Waiting
	if other.Derived != nil {
		r.addDerived(*other.Derived)
	}
}

func (r *Result) addDerived(table spec.TableResult) {
	var earlier spec.TableResult
	if r.Derived != nil {
		earlier = *r.Derived
	}
	total := spec.Total([]spec.TableResult{earlier, table})
	total.Table, total.Samples, total.Columns = table.Table, slices.Concat(earlier.Samples, table.Samples), map[string]int64{}
	maps.Copy(total.Columns, earlier.Columns)
	for column, count := range table.Columns {
		total.Columns[column] += count
	}
	r.Derived = &total
}

// Named returns the consumers that have these names, or all of them where there are no names.
func Named(consumers []spec.Consumer, wanted []string) ([]spec.Consumer, error) {
	known := namesOf(consumers)
	for _, name := range wanted {
		if !slices.Contains(known, name) {
			return nil, spec.Usagef("there is no consumer %q%s", name, names.Suggest(name, known))
		}
	}
	return slices.DeleteFunc(slices.Clone(consumers), func(consumer spec.Consumer) bool {
		return len(wanted) > 0 && !slices.Contains(wanted, consumer.Name)
	}), nil
}

func namesOf(consumers []spec.Consumer) []string {
	all := make([]string, len(consumers))
	for i, consumer := range consumers {
		all[i] = consumer.Name
	}
	return all
}
