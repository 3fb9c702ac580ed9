use yew::prelude::*;

/// Callbacks that change a piece of state.
pub trait Sets<T> {
    fn setting(&self) -> Callback<T>;

    fn sets<E: 'static>(&self, value: T) -> Callback<E>;

    /// Changes a part of it.
    fn edits<E: 'static>(&self, edit: impl Fn(&mut T, E) + 'static) -> Callback<E>;
}

impl<T: Clone + 'static> Sets<T> for UseStateHandle<T> {
    fn setting(&self) -> Callback<T> {
        let setter = self.setter();
        Callback::from(move |value| setter.set(value))
    }

    fn sets<E: 'static>(&self, value: T) -> Callback<E> {
        self.setting().reform(move |_| value.clone())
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
