package postprocess

import (
	"context"
	"errors"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/human"
)

const (
	// A handler counts as broken once it has refused this many changes without taking one. One that has never
	// taken any gets less credit.
	provenRefusals = 10
	newRefusals    = 2
	// probes is how many changes from across a batch are tried before a run of refusals counts against the handler.
	probes = 32
)

// errProbed rolls back an attempt that was only a question.
var errProbed = errors.New("probed")

// sorter finds, by halving, the changes of a batch that the handler refuses, and lets it take the rest in order.
type sorter struct {
	*batch
	places []int64
	// judges says that a handler that takes nothing stops the consumer.
	judges bool

	taken   int64
	refused []int64
	reasons []string
	first   error
}

func (s *sorter) run(ctx context.Context) error {
	for _, chunk := range s.chunks(s.places) {
		if err := s.sort(ctx, chunk); err != nil {
			return err
		}
	}
	if !s.judges || s.taken > 0 {
		return nil
	}
	allowed := newRefusals
	if s.proven {
		allowed = provenRefusals
	}
	if s.refusals+len(s.refused) >= allowed {
		return s.broken()
	}
	if s.kind.staysInDatabase() { // no change is to blame for what happens without any
		if works, err := s.probe(ctx, nil); err != nil || !works {
			return errors.Join(err, s.first)
		}
	}
	return nil
}

func (s *sorter) sort(ctx context.Context, places []int64) error {
	err := s.attempt(ctx, places, len(places) == len(s.places), func() error { return nil })
	switch {
	case err == nil:
		s.taken += int64(len(places))
		return nil
	case !isRefusal(err):
		return err
	case len(places) == 1:
		return s.refuse(ctx, places[0], err)
	}
	if err := s.sort(ctx, places[:len(places)/2]); err != nil {
		return err
	}
	return s.sort(ctx, places[len(places)/2:])
}

func (s *sorter) refuse(ctx context.Context, place int64, cause error) error {
	if s.first == nil {
		s.first = cause
	}
	s.refused, s.reasons = append(s.refused, place), append(s.reasons, messageOf(cause))
	// A probe runs ahead of its turn, which must not show outside where a row may have an earlier change waiting.
	mayProbe := s.kind.staysInDatabase() || s.settles() && !s.consumer.EveryChange
	if !s.judges || s.taken > 0 || len(s.refused) != provenRefusals || !mayProbe {
		return nil
	}
	// Halving a whole batch only to learn that the handler takes nothing would be slow.
	rest := s.places[len(s.refused):]
	for end := len(rest); end > 0; end -= len(rest)/probes + 1 {
		if works, err := s.probe(ctx, rest[end-1:end]); works || err != nil {
			return err
		}
	}
	return s.broken()
}

// probe reports whether the handler would take these changes.
func (s *sorter) probe(ctx context.Context, places []int64) (bool, error) {
	err := s.attempt(ctx, places, true, func() error { return errProbed })
	if errors.Is(err, errProbed) || isRefusal(err) {
		return errors.Is(err, errProbed), nil
	}
	return false, err
}

func (s *sorter) broken() error {
	return fmt.Errorf("the handler refused %s in a row and took none, so it looks broken "+
		"(if it is the changes that are bad, pgdifflog process --isolate makes them dead letters): %w",
		human.Plural(int64(s.refusals+len(s.refused)), "change"), s.first)
}
