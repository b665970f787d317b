package equity

import (
	"context"
	"runtime"
	"sync"
)

// How many batches it takes to show an estimate, and to trust their spread enough to stop.
const firstEstimate, minBatches = 8, 32

// runner shares a job among threads. It merges tasks strictly in order, so that neither the result
// nor the point where sampling stops depends on which thread was faster.
type runner struct {
	*problem
	job     job
	options Options

	lock     sync.Mutex
	advanced sync.Cond
	started  int
	merged   int
	waiting  []*tally // finished tasks, at their number modulo the length
	spare    []*tally
	total    *tally
	spread   spread
	finished bool
}

func (p *problem) run(ctx context.Context, work job, options Options) (Result, error) {
	const leadPerThread = 8 // how far the others may run ahead of a slow task
	threads := options.threads()
	if work.isExact() {
		threads = min(threads, work.tasks)
	}
	r := &runner{problem: p, job: work, options: options, total: p.newTally(), waiting: make([]*tally, threads*leadPerThread)}
	r.advanced.L = &r.lock
	var others sync.WaitGroup
	for range threads - 1 {
		others.Go(func() { r.work(ctx) })
	}
	r.work(ctx)
	others.Wait()
	if r.finished {
		return r.result(), nil
	}
	return r.result(), ctx.Err()
}

func (r *runner) work(ctx context.Context) {
	do := r.job.newWorker()
	for {
		task, into := r.take(ctx)
		if into == nil {
			return
		}
		do(ctx, task, into)
		r.handIn(ctx, task, into)
		runtime.Gosched() // with every core taken, the window and its Stop button would wait for a time slice
	}
}

// take returns the next task and an empty tally for it, or no tally when there is nothing more to do.
func (r *runner) take(ctx context.Context) (int, *tally) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for ctx.Err() == nil && !r.finished && (!r.job.isExact() || r.started < r.job.tasks) {
		if r.started-r.merged == len(r.waiting) {
			r.advanced.Wait()
			continue
		}
		if len(r.spare) == 0 {
			r.spare = append(r.spare, r.newTally())
		}
		into := r.spare[len(r.spare)-1]
		r.spare = r.spare[:len(r.spare)-1]
		r.started++
		return r.started - 1, into
	}
	return 0, nil
}

func (r *runner) handIn(ctx context.Context, task int, found *tally) {
	r.lock.Lock()
	defer r.lock.Unlock()
	defer r.advanced.Broadcast()
	r.waiting[task%len(r.waiting)] = found
	for ctx.Err() == nil && !r.finished { // after the context ends, a task may be incomplete
		next := &r.waiting[r.merged%len(r.waiting)]
		if *next == nil {
			return
		}
		r.merge(*next)
		r.spare, *next = append(r.spare, *next), nil
	}
}

func (r *runner) merge(found *tally) {
	r.spread.add(found)
	r.total.drain(found, r.seats)
	r.merged++
	r.finished = r.progress() >= 1
	if every := int(1 + reportPeriod/r.job.taskCost); r.options.Progress != nil && !r.finished && r.merged%every == 0 {
		r.options.Progress(r.result())
	}
}

func (r *runner) progress() float64 {
	if r.job.isExact() {
		return float64(r.merged) / float64(r.job.tasks)
	}
	if r.spread.batches < firstEstimate {
		return 0
	}
	worst := r.options.targetError()
	for seat := range r.seats {
		worst = max(worst, r.spread.standardError(seat, r.total.seats[seat]))
	}
	ratio := r.options.targetError() / worst
	return min(ratio*ratio, float64(r.spread.batches)/minBatches) // halving the error takes four times the samples
}

func (r *runner) result() Result {
	result := Result{Exact: r.job.isExact(), Progress: r.progress()}
	if result.Exact && !r.finished || !result.Exact && r.spread.batches < firstEstimate {
		return result
	}
	result.Players = make([]Player, len(r.seats))
	for i, s := range r.seats {
		player := &result.Players[s.player]
		player.Share = r.total.seats[i].share()
		if !result.Exact {
			player.Error = r.spread.standardError(i, r.total.seats[i])
		}
		if r.byCombo {
			player.Combos = r.total.comboShares(i, s.holdings, r.symmetry())
		}
	}
	return result
}
