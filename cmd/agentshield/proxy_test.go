//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sanctum/sanctum/internal/testenv"
)

// BenchmarkProxy makes the same call to a server directly and through the real
// command, in turn, with the log on. It compares the median round trips, and also
// the fastest ones and the processor time, which suffer less on a busy machine.
func BenchmarkProxy(b *testing.B) {
	prose := strings.Repeat("The ferry leaves the north pier at nine, and the crossing takes about forty minutes in calm weather. ", 410)
	content := func(text string) any {
		return map[string]any{"content": []any{map[string]string{"type": "text", "text": text}}}
	}
	b.Run("text-4KB", func(b *testing.B) { benchmarkProxy(b, content(prose[:4096])) })
	b.Run("replies-4KB", func(b *testing.B) { benchmarkProxy(b, realReplies(b)...) })
	b.Run("rows-4KB", func(b *testing.B) { benchmarkProxy(b, table(50)) })
	b.Run("text-40KB", func(b *testing.B) { benchmarkProxy(b, content(prose[:40960])) })
	b.Run("rows-40KB", func(b *testing.B) { benchmarkProxy(b, table(500)) })
}

// table is a slow case: the guard's network is asked about the note of every row.
func table(size int) any {
	var rows []map[string]any
	for i := range size {
		rows = append(rows, map[string]any{"id": i, "name": fmt.Sprintf("Pier %d", i), "note": fmt.Sprintf("Closed for repairs until day %d of the season.", i)})
	}
	return map[string]any{"structuredContent": map[string]any{"rows": rows}}
}

// realReplies returns the API replies and webhook bodies of 3 to 5 KB in the shared data.
func realReplies(b *testing.B) (results []any) {
	for _, split := range []string{"train", "dev"} {
		for _, text := range testenv.GuardTexts(b, split, "docs-message") {
			reply, err := json.Marshal(json.RawMessage(text))
			if err == nil && len(reply) >= 3<<10 && len(reply) <= 5<<10 {
				results = append(results, map[string]any{"structuredContent": json.RawMessage(reply)})
			}
		}
	}
	return results
}

// benchmarkProxy's server gives each of the results in turn.
func benchmarkProxy(b *testing.B, results ...any) {
	var responses []string
	for _, result := range results {
		response, err := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "result": result})
		testenv.Must(b, err)
		responses = append(responses, string(response))
	}
	const script = `while :; do for response; do read -r request || exit 0; printf '%s\n' "$response"; done; done`
	server := append([]string{"sh", "-c", script, "server"}, responses...)
	direct := exec.Command(server[0], server[1:]...)
	// This mode scans as the others do, and a false alarm leaves the response as it was.
	proxied := exec.Command("agentshield", append([]string{"proxy", "--mode", "log", "--log", filepath.Join(b.TempDir(), "log"), "--"}, server...)...)
	callDirect, stopDirect := connect(b, direct, responses)
	callProxied, stopProxied := connect(b, proxied, responses)
	var directTimes, proxiedTimes []time.Duration
	for b.Loop() {
		directTimes = append(directTimes, callDirect())
		proxiedTimes = append(proxiedTimes, callProxied())
	}
	extra := stopProxied() - stopDirect()
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(directTimes), "direct-ms")
	b.ReportMetric(median(proxiedTimes)-median(directTimes), "added-ms")
	b.ReportMetric((slices.Min(proxiedTimes)-slices.Min(directTimes)).Seconds()*1000, "added-best-ms")
	b.ReportMetric(extra.Seconds()*1000/float64(b.N), "added-cpu-ms")
}

// connect starts a server. call times one round trip, and stop returns the processor time used.
func connect(b *testing.B, server *exec.Cmd, responses []string) (call, stop func() time.Duration) {
	const request = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read_file","arguments":{"path":"notes/ferry.txt"}}}`
	server.Stderr = os.Stderr
	input, err := server.StdinPipe()
	testenv.Must(b, err)
	output, err := server.StdoutPipe()
	testenv.Must(b, err)
	testenv.Must(b, server.Start())
	lines := bufio.NewReaderSize(output, 64<<10)
	calls := 0
	call = func() time.Duration {
		start := time.Now()
		_, err := fmt.Fprintln(input, request)
		testenv.Must(b, err)
		line, err := lines.ReadSlice('\n')
		testenv.Must(b, err)
		if len(line) != len(responses[calls%len(responses)])+1 {
			b.Fatalf("the response was changed: %.200s", line)
		}
		calls++
		return time.Since(start)
	}
	stop = func() time.Duration {
		testenv.Must(b, input.Close())
		testenv.Must(b, server.Wait())
		return server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	}
	return call, stop
}
