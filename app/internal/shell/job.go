package shell

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"trebol/widgets"
)

const (
	progressInterval = 80 * time.Millisecond
	// Work that ends sooner than this shows no dialog.
	patience = 100 * time.Millisecond
)

// Job is a slot for one piece of background work at a time. The zero value is ready to use.
// Starting new work cancels the old and drops its results, so a view never shows a stale one.
type Job struct{ current *run }

type run struct{ cancel context.CancelFunc }

type ownerKey struct{}

// Running reports whether a result is awaited.
func (j *Job) Running() bool { return j.current != nil }

// Stop asks the work to end. What it returns is still delivered.
func (j *Job) Stop() {
	if j.current != nil {
		j.current.cancel()
	}
}

// Cancel asks the work to end, and drops what it returns.
func (j *Job) Cancel() {
	j.Stop()
	j.current = nil
}

// Start runs work off the UI thread and hands its result to done on the UI thread.
func Start[T any](s *Shell, job *Job, work func(context.Context) (T, error), done func(T, error)) {
	job.Cancel()
	ctx, cancel := context.WithCancel(s.lifetime)
	this := &run{cancel: cancel}
	job.current = this
	isCurrent := func() bool { return job.current == this }

	s.jobs.Add(1)
	s.runner.Go(func() {
		result, err := work(context.WithValue(ctx, ownerKey{}, isCurrent))
		cancel()
		s.jobs.Done()
		s.Post(func() {
			if isCurrent() {
				job.current = nil
				done(result, err)
			}
		})
	})
}

// Follow runs a watcher off the UI thread until the program ends, which cancels its context.
// Tests, whose runner has no other thread, go without.
func (s *Shell) Follow(watch func(context.Context)) {
	if _, live := s.runner.(LiveRunner); live {
		s.jobs.Go(func() { watch(s.lifetime) })
	}
}

// Progress returns a function with which the work that was given ctx may report as often as it likes,
// from any goroutine. Show gets a few reports a second on the UI thread, and none once the job is over.
func Progress[T any](ctx context.Context, s *Shell, show func(T)) func(T) {
	isCurrent, _ := ctx.Value(ownerKey{}).(func() bool)
	var waiting atomic.Bool
	var shown atomic.Pointer[time.Time]
	return func(value T) {
		// Fyne runs about one queued update a frame. Where frames are slow, reports sent by the clock
		// alone would pile up, and everything posted after them would wait for minutes.
		if last := shown.Load(); last != nil && s.Now().Sub(*last) < progressInterval || waiting.Swap(true) {
			return
		}
		s.Post(func() {
			if isCurrent() {
				show(value)
			}
			shown.Store(new(s.Now()))
			waiting.Store(false)
		})
	}
}

// StartWaiting is Start for work that the user waits for. If it is not quick, a dialog shows the share
// done and offers Cancel. A failure is shown in a dialog; done is called only on success.
func StartWaiting[T any](s *Shell, title string, work func(ctx context.Context, report func(share float64)) (T, error), done func(T)) {
	job, bar := &Job{}, widgets.NewBar(8)
	var dialog *OpenDialog
	stopWaiting := s.After(patience, func() {
		dialog = s.Show(Dialog{Title: title, Content: bar, Size: fyne.NewSize(380, 0), Dismiss: s.Text.Text("common.cancel"), OnClosed: job.Stop})
	})
	show := func(share float64) { bar.Set(widgets.Stripe{Colour: widgets.Colours().Accent, Share: share}) }
	Start(s, job, func(ctx context.Context) (T, error) { return work(ctx, Progress(ctx, s, show)) }, func(result T, err error) {
		stopWaiting()
		if dialog != nil {
			dialog.Close()
		}
		switch {
		case err == nil:
			done(result)
		case !errors.Is(err, context.Canceled):
			s.Fail(err)
		}
	})
}
