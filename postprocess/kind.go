package postprocess

import (
	"crypto/sha256"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Kind is the kind of a consumer's handler.
type Kind string

// The kinds.
const (
	KindDerive  Kind = "derive"
	KindSQL     Kind = "sql"
	KindWebhook Kind = "webhook"
	KindGo      Kind = "go"
)

func kindOf(consumer spec.Consumer) Kind {
	switch {
	case consumer.Derive != nil:
		return KindDerive
	case consumer.SQL != "":
		return KindSQL
	case consumer.Webhook != nil:
		return KindWebhook
	}
	return KindGo
}

// staysInDatabase reports whether a rollback undoes all that the handler does.
func (k Kind) staysInDatabase() bool { return k == KindDerive || k == KindSQL }

// batchSize is large where a batch stays on the server, and small where it becomes a request.
func batchSize(consumer spec.Consumer) int64 {
	switch kind := kindOf(consumer); {
	case consumer.BatchSize > 0:
		return int64(consumer.BatchSize)
	case kind == KindWebhook:
		return 500
	case kind == KindGo:
		return 5_000
	}
	return 10_000 // about what fits Postgres's default temp_buffers
}

// definitionOf fingerprints what decides a handler's results. Moving it within the config changes nothing.
func definitionOf(consumer spec.Consumer) string {
	digest := sha256.New()
	fmt.Fprintf(digest, "%q", consumer.SQL)
	if derive := consumer.Derive; derive != nil {
		fmt.Fprintf(digest, "%q %q %q %q", derive.Into, derive.Key, derive.Orphans, consumer.WhenChanged)
		rules.Walk(derive.Columns, func(rule spec.Rule) {
			fmt.Fprintf(digest, "\n%q %q %q %q %q", rule.Column, rule.From, rule.SQL, rule.Normalize, rule.Write)
			if rule.Value != nil {
				fmt.Fprintf(digest, " %q", *rule.Value)
			}
			if l := rule.Lookup; l != nil {
				fmt.Fprintf(digest, " %q %q %q %q %d %d", l.Table, l.Where, l.Take, l.Missing, len(l.Match), len(l.With))
			}
		})
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:16])
}
