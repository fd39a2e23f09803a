//! Sorted keys in about three bytes each.
//!
//! Neighbours in a sorted list of positions differ only in their lowest bytes, so only those are
//! stored. The list is cut into pages that can each be read, and replaced, by themselves.

use super::Key;

/// Keys in a new page. One is split when it has twice as many.
const PAGE: usize = 128;

/// The number of moves from the start.
pub(super) type Depth = u16;

struct Page<K> {
    first: K,
    len: u16,
    /// The size of each key's difference; each key's depth, if the list has those; the differences;
    /// and then padding, so that a whole key can be read from anywhere among them.
    bytes: Box<[u8]>,
}

/// With `DEPTHS`, each key has a depth.
pub(super) struct SortedKeys<K, const DEPTHS: bool> {
    pages: Vec<Page<K>>,
}

/// Lists that a thread uses again for each page.
pub(super) struct PageBuffers<K> {
    bytes: Vec<u8>,
    old: Vec<K>,
    merged: Vec<K>,
    depths: Vec<Depth>,
}

impl<K> Default for PageBuffers<K> {
    fn default() -> Self {
        Self { bytes: Vec::new(), old: Vec::new(), merged: Vec::new(), depths: Vec::new() }
    }
}

impl<K, const DEPTHS: bool> Default for SortedKeys<K, DEPTHS> {
    fn default() -> Self {
        Self { pages: Vec::new() }
    }
}

impl<K: Key> Page<K> {
    fn new(keys: &[K], depths: &[Depth], buffer: &mut Vec<u8>) -> Self {
        let start = keys.len() + size_of_val(depths);
        let padding = size_of::<K>() + K::SIZE_UNIT;
        buffer.resize(buffer.len().max(start + (keys.len() + 1) * padding), 0);
        let (head, differences) = buffer.split_at_mut(start);
        head[keys.len()..].copy_from_slice(bytemuck::cast_slice(depths));
        let (mut before, mut end) = (keys[0], 0);
        for (&key, size) in keys.iter().zip(head) {
            *size = key.write_difference(before, &mut differences[end..]);
            (before, end) = (key, end + usize::from(*size) * K::SIZE_UNIT);
        }
        let bytes = buffer[..start + end + size_of::<K>()].into();
        Self { first: keys[0], len: keys.len() as u16, bytes }
    }

    #[inline(always)]
    fn keys(&self, has_depths: bool) -> impl Iterator<Item = K> {
        let len = usize::from(self.len);
        let (mut key, mut at) =
            (self.first, len * (1 + usize::from(has_depths) * size_of::<Depth>()));
        self.bytes[..len].iter().map(move |&size| {
            key = key.read_difference(size, &self.bytes[at..]);
            at += usize::from(size) * K::SIZE_UNIT;
            key
        })
    }

    fn depths(&self) -> &[[u8; size_of::<Depth>()]] {
        &self.bytes[self.len.into()..].as_chunks().0[..self.len.into()]
    }
}

impl<K: Key, const DEPTHS: bool> SortedKeys<K, DEPTHS> {
    /// With room for the allocator's headers and gaps.
    pub fn bytes(&self) -> usize {
        let pages = self.pages.iter().map(|page| page.bytes.len() + 16).sum::<usize>();
        pages + pages / 4 + self.pages.capacity() * size_of::<Page<K>>()
    }

    /// One key from each page, in order.
    pub fn samples(&self) -> impl Iterator<Item = K> {
        self.pages.iter().map(|page| page.first)
    }

    /// The page that would hold a key, or 0 if there are none.
    pub fn page_of(&self, key: K) -> usize {
        self.pages.partition_point(|page| page.first <= key).saturating_sub(1)
    }
}

impl<K: Key> SortedKeys<K, false> {
    /// `keys` must be sorted.
    pub fn new(keys: &[K], buffers: &mut PageBuffers<K>) -> Self {
        let page = |keys| Page::new(keys, &[], &mut buffers.bytes);
        Self { pages: keys.chunks(PAGE).map(page).collect() }
    }

    /// Adds to `out` the keys from `low` up to, but without, `high`.
    pub fn read_range(&self, low: K, high: Option<K>, out: &mut Vec<K>) {
        let (start, is_below) = (out.len(), |key: &K| high.is_none_or(|high| *key < high));
        for page in self.pages[self.page_of(low)..].iter().take_while(|it| is_below(&it.first)) {
            out.extend(page.keys(false));
        }
        out.truncate(start + out[start..].partition_point(is_below));
        out.drain(start..start + out[start..].partition_point(|&key| key < low));
    }
}

impl<K: Key> SortedKeys<K, true> {
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// The keys in a page that have this depth. There are none beyond the last page.
    pub fn at_depth(&self, page: usize, depth: Depth) -> impl Iterator<Item = K> {
        // Looking at every depth takes no branch, so many are compared at once.
        let has_depth = |page: &&Page<K>| {
            page.depths().iter().fold(false, |has, it| has | (Depth::from_ne_bytes(*it) == depth))
        };
        let page = self.pages.get(page).filter(has_depth);
        let entries = page.into_iter().flat_map(|page| page.keys(true).zip(page.depths()));
        entries.filter(move |(_, found)| Depth::from_ne_bytes(**found) == depth).map(|(key, _)| key)
    }

    /// Takes away the keys from `low` on.
    pub fn split_off(&mut self, low: K, buffers: &mut PageBuffers<K>) -> Self {
        let mut rest = self.pages.split_off(self.pages.partition_point(|page| page.first < low));
        if let Some(page) = self.pages.last_mut() {
            let keys: Vec<K> = page.keys(true).collect();
            let cut = keys.partition_point(|&key| key < low);
            if cut < keys.len() {
                let depths: Vec<_> =
                    page.depths().iter().map(|it| Depth::from_ne_bytes(*it)).collect();
                *page = Page::new(&keys[..cut], &depths[..cut], &mut buffers.bytes);
                rest.insert(0, Page::new(&keys[cut..], &depths[cut..], &mut buffers.bytes));
            }
        }
        Self { pages: rest }
    }

    /// Joins lists whose keys follow one another.
    pub fn join(parts: Vec<Self>) -> Self {
        let mut pages = Vec::with_capacity(parts.iter().map(|part| part.pages.len()).sum());
        parts.into_iter().for_each(|part| pages.extend(part.pages));
        Self { pages }
    }

    /// Inserts sorted keys that have no repeats, and leaves in `keys` only those that were new.
    pub fn insert(&mut self, keys: &mut Vec<K>, depth: Depth, buffers: &mut PageBuffers<K>) {
        let mut old_pages = std::mem::take(&mut self.pages).into_iter().peekable();
        self.pages.reserve_exact(old_pages.len() + keys.len() / PAGE + 1);
        let (mut done, mut kept) = (0, 0);
        while done < keys.len() {
            // The keys before the first page go into it, and pages that get none are passed over.
            let mut page = old_pages.next();
            while let Some(next) = old_pages.next_if(|next| next.first <= keys[done]) {
                self.pages.extend(page.replace(next));
            }
            let end = old_pages.peek().map_or(keys.len(), |next| {
                done + keys[done..].iter().take_while(|&&key| key < next.first).count()
            });
            let new = buffers.merge(page.as_ref(), &mut keys[kept..end], done - kept, depth);
            (done, kept) = (end, kept + new);
            if new == 0 {
                self.pages.extend(page);
                continue;
            }
            let PageBuffers { bytes, merged, depths, .. } = buffers;
            let size = merged.len().div_ceil((merged.len() / PAGE).max(1));
            let parts = merged.chunks(size).zip(depths.chunks(size));
            self.pages.extend(parts.map(|(keys, depths)| Page::new(keys, depths, bytes)));
        }
        self.pages.extend(old_pages);
        keys.truncate(kept);
    }
}

impl<K: Key> PageBuffers<K> {
    /// Merges a page with `keys[from..]`. Moves the new keys to the front, and says how many they are.
    fn merge(
        &mut self,
        page: Option<&Page<K>>,
        keys: &mut [K],
        from: usize,
        depth: Depth,
    ) -> usize {
        self.old.clear();
        page.into_iter().for_each(|page| self.old.extend(page.keys(true)));
        let (old, old_depths) = (&self.old[..], page.map_or(&[][..], Page::depths));
        let most = old.len() + keys.len() - from;
        self.merged.resize(most, K::zeroed());
        self.depths.resize(most, 0);
        let (merged, depths) = (&mut self.merged[..most], &mut self.depths[..most]);
        let (mut at_old, mut at_key, mut new) = (0, from, 0);
        // Which comes next cannot be predicted, so this does not branch on it.
        while at_old < old.len() && at_key < keys.len() {
            let (known, key) = (old[at_old], keys[at_key]);
            let (is_new, known_depth) = (key < known, Depth::from_ne_bytes(old_depths[at_old]));
            (merged[at_old + new], depths[at_old + new]) =
                std::hint::select_unpredictable(is_new, (key, depth), (known, known_depth));
            keys[new] = key;
            at_key += usize::from(key <= known);
            (at_old, new) = (at_old + usize::from(!is_new), new + usize::from(is_new));
        }
        for at_old in at_old..old.len() {
            merged[at_old + new] = old[at_old];
            depths[at_old + new] = Depth::from_ne_bytes(old_depths[at_old]);
        }
        for at_key in at_key..keys.len() {
            (merged[old.len() + new], depths[old.len() + new]) = (keys[at_key], depth);
            keys[new] = keys[at_key];
            new += 1;
        }
        self.merged.truncate(old.len() + new);
        self.depths.truncate(old.len() + new);
        new
    }
}
