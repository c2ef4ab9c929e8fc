package load

import (
	"context"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
)

// normalizer returns a function that applies the slots' steps to a batch.
func (t *task) normalizer(ctx context.Context) (func(*pgtext.Batch), error) {
	var slots []normalizedSlot
	for at, slot := range t.Plan.Slots {
		if len(slot.Steps) > 0 {
			steps, err := rules.NewNormalizer(ctx, t.tx, slot.Steps)
			if err != nil {
				return nil, err
			}
			slots = append(slots, normalizedSlot{Normalizer: steps, at: at, isText: slot.Type.Client.Category == pgtext.String})
		}
	}
	return func(batch *pgtext.Batch) {
		for _, slot := range slots {
			slot.normalize(batch)
		}
	}, nil
}

type normalizedSlot struct {
	*rules.Normalizer
	at     int
	isText bool
}

func (s normalizedSlot) normalize(batch *pgtext.Batch) {
	for i := range batch.Len() {
		if span := &batch.Row(i)[s.at]; !span.IsNull() {
			*span = s.add(batch, batch.Value(*span))
		}
	}
	// A bad line's key still protects its row.
	for _, bad := range batch.Bad {
		if len(bad.Faulty) == 0 || bad.Values[s.at] == nil {
			continue
		}
		span := s.add(batch, []byte(*bad.Values[s.at]))
		if bad.Values[s.at] = nil; !span.IsNull() {
			bad.Values[s.at] = new(string(batch.Value(span)))
		}
	}
}

func (s normalizedSlot) add(batch *pgtext.Batch, value []byte) pgtext.Span {
	start := len(batch.Data)
	var null bool
	if batch.Data, null = s.Apply(batch.Data, value); null || len(batch.Data) == start && !s.isText {
		return pgtext.Null
	}
	return batch.Since(start)
}
