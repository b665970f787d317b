package equity

import (
	"context"
	"runtime"
	"time"
)

// nanoseconds is an estimate of one core's time. It can exceed what a Duration holds.
type nanoseconds float64

const (
	quickEnough  = nanoseconds(time.Second) // about what sampling to the default error may take
	tooSlow      = nanoseconds(time.Hour)
	taskTime     = nanoseconds(250 * time.Microsecond)
	reportPeriod = nanoseconds(50 * time.Millisecond)
)

// worker does one task of a job, adding what it finds to a tally. It may give up once the context has ended.
type worker func(ctx context.Context, task int, into *tally)

// job is a calculation cut into tasks that can run in any order.
type job struct {
	// tasks is 0 for sampling, which goes on until it is precise enough.
	tasks     int
	taskCost  nanoseconds
	newWorker func() worker
}

func (j job) isExact() bool { return j.tasks > 0 }

// exactPath is one way to an exact answer.
type exactPath struct {
	cost nanoseconds
	// start prepares a job of at most so many tasks.
	start func(tasks int) job
}

func (path exactPath) job() job {
	const mostTasks = 4096
	work := path.start(int(min(1+path.cost/taskTime, mostTasks)))
	work.taskCost = path.cost / nanoseconds(work.tasks)
	return work
}

// plan chooses how to answer, given how many problems like this one the caller is waiting for.
func (p *problem) plan(ctx context.Context, options Options, problems int) (job, error) {
	if options.Method == Sampled {
		return p.sampling(ctx, options)
	}
	path, err := p.cheapestExact(ctx)
	if err != nil {
		return job{}, err
	}
	cost := path.cost * nanoseconds(problems)
	if options.Method == Automatic && cost > quickEnough {
		return p.sampling(ctx, options)
	}
	if wait := cost / nanoseconds(options.threads()); wait > tooSlow {
		return job{}, TooSlowError{Hours: float64(wait) / float64(time.Hour)}
	}
	return path.job(), nil
}

func (p *problem) cheapestExact(ctx context.Context) (exactPath, error) {
	if p.canLookUp() {
		return p.lookup(), nil
	}
	path, err := p.enumeration(ctx)
	if len(p.seats) == 2 {
		if sweep := p.sweep(); sweep.cost < path.cost {
			return sweep, err
		}
	}
	return path, err
}

func (o Options) threads() int {
	if cores := runtime.GOMAXPROCS(0); o.Threads <= 0 || o.Threads > cores {
		return cores
	}
	return o.Threads
}

func (o Options) targetError() float64 {
	if o.TargetError > 0 {
		return o.TargetError
	}
	return DefaultTargetError
}
