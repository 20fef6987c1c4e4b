// Objects that announce their changes.
namespace System.ComponentModel
{
    public interface INotifyPropertyChanged { event PropertyChangedEventHandler PropertyChanged; }
    public delegate void PropertyChangedEventHandler(object sender, PropertyChangedEventArgs e);

    public class PropertyChangedEventArgs(string name) : EventArgs
    {
        public virtual string PropertyName => name;
    }

    public class CancelEventArgs : EventArgs
    {
        public bool Cancel { get; set; }
    }
}

namespace System.Collections.Specialized
{
    public interface INotifyCollectionChanged { event NotifyCollectionChangedEventHandler CollectionChanged; }
    public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);
    public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

    public class NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) : EventArgs
    {
        public NotifyCollectionChangedAction Action => action;
        public IList NewItems { get; internal set; }
        public IList OldItems { get; internal set; }
        public int NewStartingIndex { get; internal set; } = -1;
        public int OldStartingIndex { get; internal set; } = -1;
    }
}

namespace System.Collections.ObjectModel
{
    using Specialized;
    using Change = Specialized.NotifyCollectionChangedAction;

    public class ObservableCollection<T>(IEnumerable<T> items) : Collection<T>(new List<T>(items)), INotifyCollectionChanged
    {
        public ObservableCollection(List<T> items) : this((IEnumerable<T>)items) { }
        public ObservableCollection() : this(new T[0]) { }

        public virtual event NotifyCollectionChangedEventHandler CollectionChanged;
        protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e) => CollectionChanged?.Invoke(this, e);
        protected override void InsertItem(int index, T item) => Apply(Change.Add, -1, index, () => Items.Insert(index, item));
        protected override void SetItem(int index, T item) => Apply(Change.Replace, index, index, () => Items[index] = item);
        protected override void RemoveItem(int index) => Apply(Change.Remove, index, -1, () => Items.RemoveAt(index));
        protected override void ClearItems() => Apply(Change.Reset, -1, -1, Items.Clear);

        public void Move(int from, int to) => Apply(Change.Move, from, to, () =>
        {
            T item = Items[from];
            Items.RemoveAt(from);
            Items.Insert(to, item);
        });

        void Apply(Change kind, int from, int to, Action change)
        {
            IList old = At(from);
            change();
            OnCollectionChanged(new(kind) { OldItems = old, OldStartingIndex = from, NewItems = At(to), NewStartingIndex = to });
        }

        IList At(int index) => index < 0 ? null : new object[] { Items[index] };
    }
}
