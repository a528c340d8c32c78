//! Loop nests over buffers. Where the rows are long enough, each step takes a vector of elements.

use std::collections::BTreeSet;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self, InstBuilder, MemFlagsData, Value as Register, types};

use super::compiler::Compiler;
use super::values::{Buffer, Number, Place, Storage, register_type};
use crate::prelude::*;

/// The size of Cranelift's vectors.
pub(super) const VECTOR_BYTES: usize = 16;

/// A row of so few steps is written out.
const UNROLLED_STEPS: usize = 4;

/// A kernel takes about as long to start a row as a nest takes for so many steps.
const STEPS_PER_ROW_START: usize = 8;

/// A tensor that a nest reads or writes.
#[derive(Clone)]
pub(super) struct View {
    pub origin: Origin,
    pub element: ElementType,
    pub layout: Layout,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Buffer(Place),
    /// Every element is this one.
    Splat(Number),
}

/// Where one step of a nest is in a [`View`].
#[derive(Clone, Copy)]
pub(super) enum Cursor {
    /// The first `len` lanes have elements, which are `stride` apart. Only a short row leaves lanes over.
    At {
        address: Register,
        element: ElementType,
        /// Of the first, in elements from `address`.
        offset: isize,
        stride: isize,
        len: usize,
        slack: Slack,
        takes_any_nan: bool,
    },
    Splat(Number, ElementType),
}

/// What a whole vector may do where a row is shorter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slack {
    None,
    /// The buffer has room after its end.
    Read,
    /// And what follows a row is the next, which is written later.
    Write,
}

/// Emits one step, given a cursor for each view.
pub(super) type Step<'s, 'a> = &'s mut dyn FnMut(&mut Compiler<'a>, &[Cursor]) -> Option<()>;

impl<'a> Compiler<'a> {
    /// Visits the elements of `views`, which are as many in each, in row-major order and up to `lanes` at
    /// a time. A step may repeat elements of the one before it. With several lanes, the last view is of a temporary.
    /// A step has about so many `ops`. `None` if the views share no shape.
    pub fn nest(
        &mut self,
        views: &[View],
        lanes: usize,
        ops: usize,
        step: Step<'_, 'a>,
    ) -> Option<()> {
        let shape = common_shape(views)?;
        let layouts: Vec<_> =
            views.iter().map(|view| view.layout.reshaped(&shape)).collect::<Option<_>>()?;
        let start = |view: &View| match view.origin {
            Origin::Splat(number) => Cursor::Splat(number, view.element),
            Origin::Buffer(place) => {
                let address = self.start(place, view);
                let (&Buffer { ref storage, bytes, takes_any_nan }, element) =
                    (&self.buffers[place], view.element);
                let is_whole = view.layout.is_contiguous()
                    && view.layout.element_count() * element.size() == bytes;
                let slack = match storage {
                    Storage::Temporary { .. } if is_whole => Slack::Write,
                    Storage::Temporary { .. } => Slack::Read,
                    _ => Slack::None,
                };
                Cursor::At { address, element, offset: 0, stride: 0, len: 1, slack, takes_any_nan }
            }
        };
        let cursors: Vec<_> = views.iter().map(start).collect();
        let (row, before) = (shape[shape.len() - 1], self.work());
        // Cranelift does not know that the address of a temporary is even.
        let Origin::Buffer(result) = views.last()?.origin else { return None };
        let (address, one) = (self.address(result), self.index(1));
        self.own_zero = Some(self.b.ins().band(address, one));
        self.lanes = if row > 1 { lanes } else { 1 };
        self.taken(if self.lanes > 1 { "while.vectors" } else { "while.nest" });
        let together = (tuning().ops_in_a_turn / (ops + views.len())).clamp(1, UNROLLED_STEPS);
        self.dimension((0, together), &layouts, &cursors, step)?;
        if row > STEPS_PER_ROW_START * self.lanes {
            self.work_on_long_rows += self.work() - before;
        }
        self.lanes = 1;
        Some(())
    }

    /// The address of the first element of `view`, which is in the buffer at `place`.
    pub fn start(&mut self, place: Place, view: &View) -> Register {
        let (address, offset) = (self.address(place), self.index(view.layout.offset));
        self.advanced(address, offset, view.element.size())
    }

    /// The loop over dimension `d`, in which `together` steps of a row share a turn.
    fn dimension(
        &mut self,
        (d, together): (usize, usize),
        layouts: &[Layout],
        cursors: &[Cursor],
        step: Step<'_, 'a>,
    ) -> Option<()> {
        let Some(&size) = layouts[0].shape.get(d) else { return step(self, cursors) };
        let is_row = d + 1 == layouts[0].shape.len();
        let (width, group) = if is_row { (self.lanes.min(size), together) } else { (1, 1) };
        let (steps, last) = (size.div_ceil(width), size - width);
        let mut step_at = |compiler: &mut Self, index: Option<Register>, further: usize| {
            let moved = |(&cursor, layout): (&Cursor, &Layout)| match cursor {
                Cursor::At { mut address, element, offset, slack, takes_any_nan, .. } => {
                    let stride = layout.strides[d];
                    if let Some(index) = index {
                        let bytes = (stride * element.size() as isize) as usize;
                        address = compiler.advanced(address, index, bytes);
                    }
                    let offset = offset + further as isize * stride;
                    Cursor::At {
                        address,
                        element,
                        offset,
                        stride,
                        len: width,
                        slack,
                        takes_any_nan,
                    }
                }
                splat => splat,
            };
            let cursors: Vec<_> = cursors.iter().zip(layouts).map(moved).collect();
            compiler.dimension((d + 1, together), layouts, &cursors, step)
        };
        let turns = match group {
            _ if is_row && steps <= UNROLLED_STEPS.max(2 * group) => 0,
            // Heavy steps are written once, so the last one is moved back within the loop.
            1 => steps,
            _ => size / width / group,
        };
        if turns > 0 {
            let (body, end, zero) = (self.b.create_block(), self.b.create_block(), self.index(0));
            let (counter, before) = (self.b.append_block_param(body, types::I64), self.work());
            self.b.ins().jump(body, &[zero.into()]);
            self.b.switch_to_block(body);
            let reach = turns * group * width;
            let [last, advance, limit] =
                [last, group * width, reach].map(|number| self.index(number));
            let index = if reach <= size { counter } else { self.b.ins().umin(counter, last) };
            (0..group).try_for_each(|at| step_at(self, Some(index), at * width))?;
            let next = self.b.ins().iadd(counter, advance);
            let goes_on = self.b.ins().icmp(IntCC::UnsignedLessThan, next, limit);
            self.b.ins().brif(goes_on, body, &[next.into()], end, &[]);
            self.b.switch_to_block(end);
            self.called_work += (self.work() - before) * (turns - 1);
        }
        (turns * group..steps).try_for_each(|at| step_at(self, None, last.min(at * width)))
    }

    /// The elements that lie `offset` after `cursor`.
    pub fn read(&mut self, cursor: Cursor, offset: isize) -> Number {
        let (address, element, offset, stride, len, slack) = match cursor {
            Cursor::At { address, element, offset: first, stride, len, slack, .. } => {
                (address, element, first + offset, stride, len, slack)
            }
            Cursor::Splat(Number { bits, value }, element) => {
                return Number {
                    bits: self.own_splat(element, bits),
                    value: self.own_splat(element, value),
                };
            }
        };
        // A load that may move goes where it is used, and so is not spilled. It stays within the nest, which
        // writes nothing that it reads: the buffer's address is loaded anew after any store before the nest.
        let flags = MemFlagsData::new().with_notrap().with_readonly().with_can_move();
        let load = |compiler: &mut Self, ty: ir::Type, lane: usize| {
            let bytes = (offset + lane as isize * stride) * element.size() as isize;
            compiler.b.ins().load(ty, flags, address, bytes as i32)
        };
        let (ty, is_run) = (self.type_of(element), stride == 1 && element != ElementType::Bool);
        let (mut vector, loaded) = if is_run && (len == self.lanes || slack != Slack::None) {
            (load(self, ty, 0), len)
        } else if is_run {
            let pair = load(self, types::F64, 0);
            let pair = self.b.ins().scalar_to_vector(types::F64X2, pair);
            (self.b.ins().bitcast(ty, little_endian(), pair), 2)
        } else {
            let first = load(self, register_type(element), 0);
            (self.splat(element, first), if stride == 0 { len } else { 1 })
        };
        for lane in loaded..len {
            let scalar = load(self, register_type(element), lane);
            let scalar = self.as_lane(element, scalar);
            vector = self.b.ins().insertlane(vector, scalar, lane as u8);
        }
        vector.into()
    }

    /// Stores `number` at `cursor`, which is in a buffer.
    pub fn write_at(&mut self, cursor: Cursor, number: Number) {
        let Cursor::At { address, element, offset, stride, len, slack, takes_any_nan } = cursor
        else {
            unreachable!("a result is in a buffer")
        };
        let is_run = stride == 1 && element != ElementType::Bool;
        let bits = number.stored(takes_any_nan);
        let store = |compiler: &mut Self, bits: Register, lane: usize| {
            let bytes = (offset + lane as isize * stride) * element.size() as isize;
            compiler.b.ins().store(MemFlagsData::new().with_notrap(), bits, address, bytes as i32);
        };
        if self.lanes == 1 || is_run && (len == self.lanes || slack == Slack::Write) {
            return store(self, bits, 0);
        }
        if is_run {
            let pairs = self.b.ins().bitcast(types::F64X2, little_endian(), bits);
            let pair = self.b.ins().extractlane(pairs, 0);
            store(self, pair, 0);
        }
        for lane in if is_run { 2..len } else { 0..len } {
            let scalar = self.lane(element, bits, lane);
            store(self, scalar, lane);
        }
    }

    /// One element of a vector.
    pub fn lane(&mut self, element: ElementType, vector: Register, lane: usize) -> Register {
        let scalar = self.b.ins().extractlane(vector, lane as u8);
        if element != ElementType::Bool {
            return scalar;
        }
        let zero_or_one = self.b.ins().ineg(scalar);
        self.b.ins().ireduce(types::I8, zero_or_one)
    }

    /// The register that holds a step's elements. In a vector, a boolean is a mask that fills its lane.
    pub fn type_of(&self, element: ElementType) -> ir::Type {
        let lane = match element {
            ElementType::Bool if self.lanes > 1 => {
                ir::Type::int_with_byte_size((VECTOR_BYTES / self.lanes) as u16)
            }
            _ => Some(register_type(element)),
        };
        lane.and_then(|lane| lane.by(self.lanes as u32)).expect("the lanes fill a vector")
    }

    /// `scalar` in every lane of a value that no other nest shares. A shared one would live across the calls
    /// between nests, and be spilled and loaded again in each step.
    pub fn own_splat(&mut self, element: ElementType, scalar: Register) -> Register {
        let vector = self.splat(element, scalar);
        let Some(zero) = self.own_zero.filter(|_| self.lanes > 1) else { return vector };
        let zeros = self.b.ins().splat(types::I64X2, zero);
        let zeros = match self.type_of(element) {
            types::I64X2 => zeros,
            ty => self.b.ins().bitcast(ty, little_endian(), zeros),
        };
        self.b.ins().bor(vector, zeros)
    }

    pub fn splat(&mut self, element: ElementType, scalar: Register) -> Register {
        if self.lanes == 1 {
            return scalar;
        }
        let (ty, lane) = (self.type_of(element), self.as_lane(element, scalar));
        self.b.ins().splat(ty, lane)
    }

    pub fn as_lane(&mut self, element: ElementType, scalar: Register) -> Register {
        let lane = self.type_of(element).lane_type();
        if element == ElementType::Bool { self.b.ins().bmask(lane, scalar) } else { scalar }
    }
}

/// For a cast that changes the number of lanes.
pub(super) fn little_endian() -> MemFlagsData {
    MemFlagsData::new().with_endianness(ir::Endianness::Little)
}

/// The shape of fewest dimensions, but at least one, in which strides describe each of `views`.
fn common_shape(views: &[View]) -> Option<Vec<usize>> {
    let mut periods = BTreeSet::from([1]);
    for view in views {
        let mut period = 1;
        for size in view.layout.coalesced().shape.into_iter().rev() {
            period *= size;
            periods.insert(period);
        }
    }
    let periods = Vec::from_iter(periods.into_iter().rev());
    let size = |pair: &[usize]| pair[0].is_multiple_of(pair[1]).then(|| pair[0] / pair[1]);
    if periods == [1] { Some(vec![1]) } else { periods.windows(2).map(size).collect() }
}
