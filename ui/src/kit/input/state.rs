use yew::prelude::*;

/// Builds callbacks that change a piece of state.
pub trait StateCallbacks<T> {
    /// Returns a callback that stores its argument.
    fn set_callback(&self) -> Callback<T>;

    /// Returns a callback that ignores its argument and stores `value`.
    fn sets<E: 'static>(&self, value: T) -> Callback<E>;

    /// Returns a callback that applies `edit` to a copy of the state, and stores the copy.
    fn edits<E: 'static>(&self, edit: impl Fn(&mut T, E) + 'static) -> Callback<E>;
}

impl<T: Clone + 'static> StateCallbacks<T> for UseStateHandle<T> {
    fn set_callback(&self) -> Callback<T> {
        let setter = self.setter();
        Callback::from(move |value| setter.set(value))
    }

    fn sets<E: 'static>(&self, value: T) -> Callback<E> {
        self.set_callback().reform(move |_| value.clone())
    }

    fn edits<E: 'static>(&self, edit: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let state = self.clone();
        Callback::from(move |part| {
            let mut value = (*state).clone();
            edit(&mut value, part);
            state.set(value);
        })
    }
}
