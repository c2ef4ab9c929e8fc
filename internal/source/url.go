package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/pgdifflog/pgdifflog/internal/spool"
	"github.com/pgdifflog/pgdifflog/spec"
)

// IsURL reports whether a path is an http or https URL.
func IsURL(path string) bool {
	scheme, _, found := strings.Cut(path, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// fetcher downloads with bounded patience.
type fetcher struct {
	attempts uint
	pause    time.Duration // before the second attempt; it grows
	silence  time.Duration // how long the server may send nothing
}

func defaultFetcher() fetcher { return fetcher{attempts: 4, pause: time.Second, silence: time.Minute} }

func (f fetcher) fetch(ctx context.Context, address string, headers map[string]string) (*part, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, spec.Usagef("the source's URL is not valid; percent-encode any special characters in it")
	}
	request.Header.Set("User-Agent", "pgdifflog")
	for name, value := range headers {
		if strings.ContainsAny(value, "\r\n\x00") {
			return nil, spec.Usagef("the value of header %q has a line break in it", name)
		}
		request.Header.Set(name, value)
	}
	// The user, the password and the query may all hold credentials.
	name := (&url.URL{Scheme: request.URL.Scheme, Host: request.URL.Host, Path: request.URL.Path}).String()
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier = f.pause, 2
	passing := false
	fetched, err := backoff.Retry(ctx, func() (*part, error) {
		fetched, err := f.attempt(ctx, request)
		_, permanent := errors.AsType[*backoff.PermanentError](err)
		passing = !permanent
		return fetched, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(f.attempts), backoff.WithMaxElapsedTime(0))
	if err != nil {
		return nil, &fetchError{url: name, err: err, passing: passing && ctx.Err() == nil}
	}
	fetched.name = name
	return fetched, nil
}

type fetchError struct {
	url     string
	err     error
	passing bool
}

func (e *fetchError) Error() string { return "fetch " + e.url + ": " + e.err.Error() }
func (e *fetchError) Unwrap() error { return e.err }

// Passing tells a schedule that a later run may succeed.
func (e *fetchError) Passing() bool { return e.passing }

func (f fetcher) attempt(ctx context.Context, request *http.Request) (*part, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(f.silence, func() { cancel(fmt.Errorf("the server sent nothing for %v", f.silence)) })
	defer watchdog.Stop()

	response, err := (&http.Client{CheckRedirect: keepHeadersAtHome}).Do(request.WithContext(ctx))
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return nil, withURL.Err
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if err := checkStatus(response.StatusCode); err != nil {
		return nil, err
	}
	body := &watchedBody{in: response.Body, onRead: func() { watchdog.Reset(f.silence) }}
	stored, err := spool.Fill(func(out io.Writer) error {
		if _, err := io.Copy(out, body); err != nil {
			return fmt.Errorf("the download broke off: %w", err)
		}
		return checkWhole(request, response, body.last)
	})
	if err != nil {
		return nil, err
	}
	return &part{path: fileName(request, response), store: stored}, nil
}

// keepHeadersAtHome drops every header on a redirect to another host or port, or out of TLS. net/http drops only
// those that it knows to be secret.
func keepHeadersAtHome(next *http.Request, earlier []*http.Request) error {
	const mostRedirects = 10
	if len(earlier) >= mostRedirects {
		return backoff.Permanent(errors.New("too many redirects"))
	}
	next.Header.Del("Referer") // it would carry the query
	if home := earlier[0].URL; next.URL.Host != home.Host || home.Scheme == "https" && next.URL.Scheme != "https" {
		next.Header = http.Header{"User-Agent": {"pgdifflog"}}
	}
	return nil
}

func checkStatus(code int) error {
	if code == http.StatusOK {
		return nil
	}
	err := fmt.Errorf("the server answered %d %s", code, http.StatusText(code))
	if code >= http.StatusInternalServerError || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout {
		return err
	}
	return backoff.Permanent(err)
}

// checkWhole covers the one case that net/http cannot: a body whose only end is the connection's. Formats other
// than plain text show a cut by themselves.
func checkWhole(request *http.Request, response *http.Response, last byte) error {
	isFramed := response.ContentLength >= 0 || len(response.TransferEncoding) > 0 || response.Uncompressed || response.ProtoMajor > 1
	name := fileName(request, response)
	if format := formatOf(name); isFramed || last == '\n' || last == '\r' || isPacked(name) || format != "" && format != "csv" && format != "tsv" {
		return nil
	}
	return errors.New("the download may be cut off: the server gave no length, and the text ends in the middle of a line; " +
		"if it is whole, download it yourself and load the file")
}

// fileName returns the first name for the download that has a known extension.
func fileName(request *http.Request, response *http.Response) string {
	_, disposition, _ := mime.ParseMediaType(response.Header.Get("Content-Disposition"))
	for _, name := range []string{request.URL.Path, disposition["filename"], response.Request.URL.Path} {
		if formatOf(name) != "" || isPacked(name) {
			return name
		}
	}
	return ""
}

type watchedBody struct {
	in     io.Reader
	onRead func()
	last   byte
}

func (b *watchedBody) Read(dst []byte) (int, error) {
	count, err := b.in.Read(dst)
	if count > 0 {
		b.last = dst[count-1]
		b.onRead()
	}
	return count, err
}
