// Package source reads what users bring: files, streams, URLs and queries, in several formats.
//
// [Resolve] finds the bytes, as an [Input]. [Input.Open] unpacks them and hands them to the format's scanner, each
// in a package of its own, which splits them into fields. [Reader.Next] then cleans the picked fields for their
// columns' types. An Input can be opened any number of times, with the same line numbers.
package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/pgdifflog/pgdifflog/spec"
)

// Input is the bytes of a source: one part, or several that make one image.
type Input struct {
	name  string
	parts []*part
	// canceled ends a wait for a stream outside any Reader.
	canceled <-chan struct{}

	mutex sync.Mutex
	// members has the names of all JSON members, by archive member, once a late line has shown a new one.
	members map[string][]string
}

// Resolve finds a source's bytes. It fetches a URL, and starts on a stream or another database's query.
func Resolve(ctx context.Context, from spec.From) (*Input, error) {
	var one *part
	var err error
	switch {
	case from.Query != "":
		one, err = queryElsewhere(ctx, from.DB, from.Query)
	case from.Reader != nil:
		one = streamPart(from.Path, from.Reader)
	case IsURL(from.Path):
		one, err = defaultFetcher().fetch(ctx, from.Path, from.Headers)
	case IsGlob(from.Path):
		return resolveGlob(ctx, from.Path, from.Files)
	default:
		one, err = filePart(from.Path)
	}
	if err != nil {
		return nil, err
	}
	return newInput(ctx, one.name, one), nil
}

func newInput(ctx context.Context, name string, parts ...*part) *Input {
	return &Input{name: name, parts: parts, canceled: ctx.Done(), members: map[string][]string{}}
}

// Name names the source for people. It has no credentials.
func (in *Input) Name() string { return in.name }

// Size is the number of bytes, or 0 for a stream that has not ended.
func (in *Input) Size() (total int64) {
	for _, p := range in.parts {
		total += p.store.KnownSize()
	}
	return total
}

// Checksum identifies the bytes. It waits for the end of a stream.
func (in *Input) Checksum() (string, error) {
	hash := xxh3.New()
	buffer := make([]byte, 64<<10)
	var files []*part
	for _, p := range in.parts {
		files = append(files, p.withMemos()...)
	}
	for _, p := range files {
		size, err := io.CopyBuffer(hash, p.view(in.canceled, nil).reader(), buffer)
		if err = errors.Join(err, p.verify()); err != nil {
			return "", fmt.Errorf("%s: %w", p.name, err)
		}
		if len(files) > 1 {
			_, _ = fmt.Fprintf(hash, "\n%d\n", size) // a hash cannot fail
		}
	}
	return fmt.Sprintf("xxh3:%x", hash.Sum128().Bytes()), nil
}

// Close releases the files. Close the readers first.
func (in *Input) Close() error {
	var err error
	for _, p := range in.parts {
		err = errors.Join(err, p.close())
	}
	return err
}

func (in *Input) knownMembers(archiveMember string) []string {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return in.members[archiveMember]
}

func (in *Input) learnMembers(archiveMember string, members []string) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.members[archiveMember] = members
}
