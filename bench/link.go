package main

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// roundTrip is the delay of the slow link, half of it each way.
const roundTrip = 20 * time.Millisecond

func linkCases() []Case {
	return []Case{{Name: "link/sync", About: "1% of the rows differ, over a link with a round trip of 20 ms", State: addresses, Measure: measureLink}}
}

// measureLink holds the round trips to one bound at every size. Connections that work side by side wait together,
// so the busiest one counts.
func measureLink(env *Env) error {
	const maxRoundTrips = 40
	figure, roundTrips, err := overLink(env, "command", mirroring("address", "v2.csv").command)
	if err != nil {
		return err
	}
	env.lab.judge(figure, fmt.Sprint(maxRoundTrips), roundTrips <= maxRoundTrips)
	return env.lab.onCopy(env.Context, addresses, env.Rows, func(fresh *Env) error {
		figure, _, err := overLink(fresh, "expert.sql", script("sync/expert.sql", "v2.csv"))
		fmt.Println(" ", figure)
		return err
	})
}

func overLink(env *Env, name string, step Step) (figure string, roundTrips int64, err error) {
	slow, err := openLink(env)
	if err != nil {
		return "", 0, err
	}
	defer slow.Close()
	seconds, err := step.timed(env)
	roundTrips = slow.mostTurns.Load()
	return fmt.Sprintf("%-14s %7.3f s, %d round trips", name, seconds, roundTrips), roundTrips, err
}

// link is a proxy on the loopback interface that delays what it carries, and does not limit its rate.
type link struct {
	net.Listener
	// mostTurns is how often one connection's client has spoken after hearing from the server.
	mostTurns atomic.Int64
}

// openLink points env at the link.
func openLink(env *Env) (*link, error) {
	config, err := pgconn.ParseConfig(env.URL)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l := &link{Listener: listener}
	go l.serve(pgconn.NetworkAddress(config.Host, config.Port))
	env.URL = (&url.URL{Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: l.Addr().String(),
		Path: config.Database, RawQuery: "sslmode=disable"}).String()
	return l, nil
}

func (l *link) serve(network, address string) {
	for {
		client, err := l.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial(network, address)
		if err != nil {
			client.Close()
			continue
		}
		var hasHeard atomic.Bool
		var turns int64
		go carry(server, client, func() { hasHeard.Store(true) })
		go carry(client, server, func() {
			if hasHeard.Swap(false) {
				if turns++; turns > l.mostTurns.Load() {
					l.mostTurns.Store(turns)
				}
			}
		})
	}
}

// carry delivers each packet half a round trip after it came, and tells onPacket when it does.
func carry(from, to net.Conn, onPacket func()) {
	type packet struct {
		due   time.Time
		bytes []byte
	}
	inFlight := make(chan packet, 4096)
	go func() {
		defer close(inFlight)
		for buffer := make([]byte, 256<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			inFlight <- packet{time.Now().Add(roundTrip / 2), slices.Clone(buffer[:n])}
		}
	}()
	defer to.Close()
	for p := range inFlight {
		time.Sleep(time.Until(p.due))
		onPacket()
		_, _ = to.Write(p.bytes) // the other direction's reader sees a broken connection
	}
}
