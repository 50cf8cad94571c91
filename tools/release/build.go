package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sanctum/sanctum/tools/internal/gobuild"
)

const (
	modulePath      = "github.com/sanctum/sanctum"
	versionVariable = modulePath + "/internal/version.release"
)

var programs = []string{"sanctum", "agentshield"}

type builder struct {
	stamp
	scratch string
}

// build returns the path of a program built for a target.
func (b *builder) build(ctx context.Context, t target, program string) (string, error) {
	path := filepath.Join(b.scratch, t.os+"_"+t.arch, t.executable(program))
	return path, gobuild.To(ctx, program, path, t.env(), "-ldflags=-s -w -X "+versionVariable+"="+b.version)
}

// programs returns a target's executables, by file name.
func (b *builder) programs(ctx context.Context, t target) (map[string][]byte, error) {
	built := map[string][]byte{}
	for _, program := range programs {
		path, err := b.build(ctx, t, program)
		if err != nil {
			return nil, err
		}
		if built[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return built, nil
}

// A shell says how its completion scripts are named, and where Debian keeps them.
type shell struct{ name, prefix, suffix, debianFolder string }

var shells = []shell{
	{"bash", "", "", "usr/share/bash-completion/completions"},
	{"zsh", "_", "", "usr/share/zsh/vendor-completions"},
	{"fish", "", ".fish", "usr/share/fish/vendor_completions.d"},
	{"powershell", "", ".ps1", ""},
}

type completion struct {
	shell    shell
	fileName string
	script   []byte
}

// completions runs this machine's own build. It checks the version on the way,
// since the linker ignores a variable that it cannot find.
func (b *builder) completions(ctx context.Context) ([]completion, error) {
	var all []completion
	for _, program := range programs {
		executable, err := b.build(ctx, target{runtime.GOOS, runtime.GOARCH}, program)
		if err != nil {
			return nil, err
		}
		said, err := output(ctx, nil, executable, "--version")
		if err != nil {
			return nil, err
		}
		if !slices.Contains(strings.Fields(string(said)), b.version) {
			return nil, fmt.Errorf("%s --version says %q, not %s", program, said, b.version)
		}
		for _, s := range shells {
			script, err := output(ctx, nil, executable, "completion", s.name)
			if err != nil {
				return nil, err
			}
			all = append(all, completion{s, s.prefix + program + s.suffix, script})
		}
	}
	return all, nil
}

// output runs a program with more variables in its environment.
func output(ctx context.Context, env []string, program string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = append(os.Environ(), env...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, bytes.TrimSpace(complaints.Bytes()))
	}
	return out, nil
}
