//go:build linux

package faults_test

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

const socketName = ".s.PGSQL.5432"

// proxy stands between the program and the server, and reads their messages.
type proxy struct {
	folder string

	mutex  sync.Mutex
	links  []*link
	errors [][]byte
	// watcher sees each message for the server, and reports whether it is to be passed on.
	watcher func(*link, message) bool
}

// message has a type byte, a length and a body.
type message []byte

func (m message) isQuery(text string) bool { return m[0] == 'Q' && string(m[5:]) == text+"\x00" }

// link is one connection through the proxy.
type link struct {
	client, server net.Conn
	pid            atomic.Value // a string
	// While muted, the server's messages are dropped, and answered is closed when it is ready again.
	muted    atomic.Bool
	answered chan struct{}
	// stranded keeps from the server that its client has gone.
	stranded atomic.Bool
}

func newProxy(t *testing.T, serverFolder string) *proxy {
	folder, err := os.MkdirTemp("", "pgdifflog-proxy-") // the test's own is too long for a socket
	pgtest.Must(t, err)
	listener, err := net.Listen("unix", filepath.Join(folder, socketName))
	pgtest.Must(t, err)
	p := &proxy{folder: folder}
	t.Cleanup(func() {
		_, _ = listener.Close(), os.RemoveAll(folder)
		p.cutAll()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client, filepath.Join(serverFolder, socketName))
		}
	}()
	return p
}

func (p *proxy) serve(client net.Conn, serverSocket string) {
	defer client.Close()
	server, err := net.Dial("unix", serverSocket)
	if err != nil {
		return
	}
	l := &link{client: client, server: server, answered: make(chan struct{})}
	p.mutex.Lock()
	p.links = append(p.links, l)
	p.mutex.Unlock()
	go p.passAnswers(l)
	p.passRequests(l)
	if !l.stranded.Load() {
		_ = server.Close()
	}
}

func (p *proxy) passRequests(l *link) {
	in := bufio.NewReader(l.client)
	startup, err := readMessage(in, 0)
	if err == nil {
		_, err = l.server.Write(startup)
	}
	for err == nil {
		var m message
		if m, err = readMessage(in, 1); err != nil {
			return
		}
		p.mutex.Lock()
		watcher := p.watcher
		p.mutex.Unlock()
		if watcher != nil && !watcher(l, m) {
			return
		}
		_, err = l.server.Write(m)
	}
}

func (p *proxy) passAnswers(l *link) {
	defer func() {
		if !l.muted.Load() {
			_ = l.client.Close()
		}
	}()
	defer close(l.answered)
	in, out := bufio.NewReader(l.server), bufio.NewWriter(l.client)
	for {
		m, err := readMessage(in, 1)
		if err != nil || l.muted.Load() && m[0] == 'Z' {
			return
		}
		switch m[0] {
		case 'K':
			l.pid.Store(strconv.Itoa(int(binary.BigEndian.Uint32(m[5:]))))
		case 'E':
			p.mutex.Lock()
			p.errors = append(p.errors, m)
			p.mutex.Unlock()
		}
		if !l.muted.Load() {
			_, _ = out.Write(m) // passRequests finds that the client has gone
		}
		if in.Buffered() == 0 {
			_ = out.Flush()
		}
	}
}

// readMessage takes typeBytes of zero for a connection's first message, which has no type.
func readMessage(in *bufio.Reader, typeBytes int) (message, error) {
	header, err := in.Peek(typeBytes + 4)
	if err != nil {
		return nil, err
	}
	m := make(message, typeBytes+int(binary.BigEndian.Uint32(header[typeBytes:])))
	_, err = io.ReadFull(in, m)
	return m, err
}

func (p *proxy) watch(watcher func(*link, message) bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.watcher = watcher
}

func (p *proxy) sawError(texts ...string) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.ContainsFunc(p.errors, func(m []byte) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !bytes.Contains(m, []byte(text)) })
	})
}

func (p *proxy) cutAll() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, l := range p.links {
		l.cut()
	}
}

func (l *link) cut() { _, _ = l.client.Close(), l.server.Close() }

// deliver lets the server carry out a query, and keeps its answer from the client.
func (l *link) deliver(m message) {
	l.muted.Store(true)
	_, _ = l.server.Write(m) // if it fails, the verdict will
	<-l.answered
}
