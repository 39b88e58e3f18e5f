//! One network's samples, laid out for the kernel.
//!
//! The order of a sum decides its last bits, so it depends on the sizes alone. A network that an atlas can
//! run adds its samples in order, as a sweep does. Any other deals them out to lanes.

use crate::kernel::{self, Arithmetic, ComplexUnit, Lanes, Pack, Pair, RealUnit, Rows};
use crate::limits;
use crate::network::{Kind, Network};
use crate::sample::Sample;
use crate::settings::Update;

/// The calls stay separate functions, so that a browser optimises them during a long run.
pub trait Learn {
    /// Returns Σ|δ|², and prepares `update`.
    fn measure(&mut self, weights: &[Pair<f64>]) -> f64;
    fn update(&mut self, weights: &mut [Pair<f64>]);
}

pub fn new(network: &Network, samples: &[Sample], rate: f64, update: Update) -> Box<dyn Learn> {
    match network.kind {
        Kind::Complex => of_kind::<ComplexUnit>(network, samples, rate, update),
        Kind::Real => of_kind::<RealUnit>(network, samples, rate, update),
    }
}

fn of_kind<A: Arithmetic + 'static>(
    network: &Network,
    samples: &[Sample],
    rate: f64,
    update: Update,
) -> Box<dyn Learn> {
    let count = samples.len();
    let sweepable = network.inputs == 1 && network.size() == 1 && count <= limits::ATLAS_SAMPLES;
    let step = rate / count as f64;
    let batch: Box<dyn Learn> = match count {
        _ if !cfg!(feature = "large") || sweepable || count == 1 => {
            Box::new(Batch::<A, f64>::new(network, samples, step))
        }
        // Four lanes would be largely padding.
        2 | 5 | 6 | 9 | 10 => Box::new(Batch::<A, Pack<1>>::new(network, samples, step)),
        _ => Box::new(Batch::<A, Pack<2>>::new(network, samples, step)),
    };
    match update {
        Update::Batch => batch,
        Update::Online => {
            Box::new(Online::<A> { measurer: batch, singly: Batch::new(network, samples, rate) })
        }
    }
}

/// One mean update a cycle. Sample k is in lane k mod `N::COUNT`.
struct Batch<A: Arithmetic, N: Lanes> {
    values: Vec<Pair<N>>,
    inputs: usize,
    filled: N,
    step: f64,
    hidden: Vec<A::Signal<N>>,
    change: Vec<Pair<N>>,
}

impl<A: Arithmetic, N: Lanes> Batch<A, N> {
    fn new(network: &Network, samples: &[Sample], step: f64) -> Self {
        let (inputs, mut filled) = (network.inputs, N::default());
        let mut values = vec![Pair::default(); samples.len().div_ceil(N::COUNT) * (inputs + 1)];
        for (row, samples) in values.chunks_mut(inputs + 1).zip(samples.chunks(N::COUNT)) {
            filled = N::default();
            for (lane, sample) in samples.iter().enumerate() {
                row.iter_mut().zip(sample.values()).for_each(|(pair, z)| pair.set(lane, z));
                filled.set(lane, 1.0);
            }
        }
        let (hidden, change) =
            (vec![Default::default(); network.size()], vec![Pair::default(); network.flat.len()]);
        Self { values, inputs, filled, step, hidden, change }
    }

    #[inline(never)]
    fn pass(&mut self, weights: &[Pair<f64>], range: std::ops::Range<usize>) -> N {
        let rows = Rows { values: &self.values[range], inputs: self.inputs, filled: self.filled };
        let (step, hidden, change) = (self.step, &mut self.hidden, &mut self.change);
        // One input is the usual case, and as a constant it removes the inner loops.
        match self.inputs {
            1 if cfg!(feature = "large") => {
                kernel::pass::<A, f64, N>(weights, Rows { inputs: 1, ..rows }, step, hidden, change)
            }
            _ => kernel::pass::<A, f64, N>(weights, rows, step, hidden, change),
        }
    }
}

impl<A: Arithmetic, N: Lanes> Learn for Batch<A, N> {
    fn measure(&mut self, weights: &[Pair<f64>]) -> f64 {
        self.pass(weights, 0..self.values.len()).total()
    }

    fn update(&mut self, weights: &mut [Pair<f64>]) {
        kernel::apply(weights, self.change.iter().map(|z| Pair::new(z.re.total(), z.im.total())));
    }
}

/// One update for each sample, in order.
struct Online<A: Arithmetic> {
    measurer: Box<dyn Learn>,
    singly: Batch<A, f64>,
}

impl<A: Arithmetic> Learn for Online<A> {
    fn measure(&mut self, weights: &[Pair<f64>]) -> f64 {
        self.measurer.measure(weights)
    }

    fn update(&mut self, weights: &mut [Pair<f64>]) {
        let width = self.singly.inputs + 1;
        for first in (0..self.singly.values.len()).step_by(width) {
            self.singly.pass(weights, first..first + width);
            self.singly.update(weights);
        }
    }
}
