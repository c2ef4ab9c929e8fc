package schedule

import (
	"context"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/wait"
)

// Clock tells the time and waits. Tests have one that does not wait.
type Clock interface {
	Now() time.Time
	// Sleep returns early when ctx ends.
	Sleep(ctx context.Context, span time.Duration)
}

// SystemClock is the real Clock.
type SystemClock struct{}

// Now implements Clock.
func (SystemClock) Now() time.Time { return time.Now() }

// Sleep implements Clock.
func (SystemClock) Sleep(ctx context.Context, span time.Duration) { wait.For(ctx, span) }
