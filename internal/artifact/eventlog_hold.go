package artifact

import (
	"sync"
	"sync/atomic"
)

const (
	holdBlockSize = 8 << 20
	// holdPartSize is the work that one goroutine takes at a time.
	holdPartSize = 256 << 10
)

// A hold keeps packed processes until their file's hash is known.
type hold struct {
	parts [][]byte
	size  int
	// room is the unused end of the last block, which begins where the last part ends.
	room  []byte
	frees []func()
}

func (h *hold) add(packed []byte) {
	if len(packed) == 0 {
		return
	}
	if len(packed) > len(h.room) {
		block, free := allocateBlock(max(holdBlockSize, len(packed)))
		h.room, h.frees, h.parts = block, append(h.frees, free), append(h.parts, block[:0])
	} else if len(h.parts[len(h.parts)-1]) >= holdPartSize {
		h.parts = append(h.parts, h.room[:0])
	}
	last := &h.parts[len(h.parts)-1]
	*last, h.room, h.size = append(*last, packed...), h.room[len(packed):], h.size+len(packed)
}

// release turns the parts into lines on several goroutines, which take turns
// to write them in order, and empties the hold.
func (h *hold) release(workers int, appendLines func(dst, packed []byte) []byte, write func([]byte) error) error {
	defer h.free()
	// turns[i] passes the outcome so far to whoever has part i.
	turns := make([]chan error, len(h.parts)+1)
	for i := range turns {
		turns[i] = make(chan error, 1)
	}
	turns[0] <- nil
	var next atomic.Int64
	var running sync.WaitGroup
	for range min(workers, len(h.parts)) {
		running.Go(func() {
			var lines []byte
			for i := int(next.Add(1) - 1); i < len(h.parts); i = int(next.Add(1) - 1) {
				lines = appendLines(lines[:0], h.parts[i])
				err := <-turns[i]
				if err == nil {
					err = write(lines)
				}
				turns[i+1] <- err
			}
		})
	}
	running.Wait()
	return <-turns[len(h.parts)]
}

func (h *hold) free() {
	for _, free := range h.frees {
		free()
	}
	*h = hold{}
}
