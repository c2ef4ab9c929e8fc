// Package wait sleeps for as long as the work is wanted.
package wait

import (
	"context"
	"time"
)

// For sleeps, and reports whether it did so to the end. It returns early when ctx ends.
func For(ctx context.Context, span time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(span):
		return true
	}
}
