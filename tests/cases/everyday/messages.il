
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading.Thread
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections.Concurrent
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly messages
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module messages.exe
// MVID: {15A297D3-8E98-4DEF-96EC-1889F66C0014}
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi sealed beforefieldinit '<>z__ReadOnlyArray`1'<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.ICollection,
                  [System.Runtime]System.Collections.IList,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.ICollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IList`1<!T>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly !T[] _items
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_000d:  ret
  } // end of method '<>z__ReadOnlyArray`1'::.ctor

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IEnumerable.GetEnumerator

  .method private hidebysig newslot specialname virtual final 
          instance int32  System.Collections.ICollection.get_Count() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_Count
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.ICollection.get_IsSynchronized() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_IsSynchronized
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.ICollection.get_SyncRoot() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::get_SyncRoot
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.ICollection.CopyTo([System.Runtime]System.Array 'array',
                                                               int32 index) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::CopyTo
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.ICollection::CopyTo([System.Runtime]System.Array,
                                                                                              int32)
    IL_000d:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.CopyTo

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.IList.get_Item(int32 index) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::get_Item
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  box        !T
    IL_0011:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item

  .method private hidebysig newslot specialname virtual final 
          instance void  System.Collections.IList.set_Item(int32 index,
                                                           object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::set_Item
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsFixedSize() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsFixedSize
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsReadOnly() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsReadOnly
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.Add(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Add
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Add

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Clear() cil managed
  {
    .override [System.Runtime]System.Collections.IList::Clear
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Clear

  .method private hidebysig newslot virtual final 
          instance bool  System.Collections.IList.Contains(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Contains
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.IList::Contains(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Contains

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.IndexOf(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::IndexOf
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.IList::IndexOf(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.IndexOf

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Insert(int32 index,
                                                         object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Insert
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Insert

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Remove(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Remove
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Remove

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.RemoveAt(int32 index) cil managed
  {
    .override [System.Runtime]System.Collections.IList::RemoveAt
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.RemoveAt

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>::get_Count()
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>::get_Item(int32)
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.ICollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_Count()
    // Code size       9 (0x9)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.get_IsReadOnly'() cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_IsReadOnly()
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Add'(!T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Add(!0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Add'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Clear'() cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Clear()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Clear'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Contains'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Contains'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.CopyTo'(!T[] 'array',
                                                                            int32 arrayIndex) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                         int32)
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                            int32)
    IL_000d:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.CopyTo'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Remove'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Remove(!0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Remove'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IList`1<!T>::get_Item(int32)
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance void  'System.Collections.Generic.IList<T>.set_Item'(int32 index,
                                                                        !T 'value') cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::set_Item(int32,
                                                                                                     !0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'

  .method private hidebysig newslot virtual final 
          instance int32  'System.Collections.Generic.IList<T>.IndexOf'(!T item) cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    // Code size       13 (0xd)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.IndexOf'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.Insert'(int32 index,
                                                                      !T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::Insert(int32,
                                                                                                   !0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.Insert'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.RemoveAt'(int32 index) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::RemoveAt(int32)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.RemoveAt'

  .property instance int32 System.Collections.ICollection.Count()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.Count
  .property instance bool System.Collections.ICollection.IsSynchronized()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.IsSynchronized
  .property instance object System.Collections.ICollection.SyncRoot()
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.SyncRoot
  .property instance object 'System.Collections.IList.this[]'(int32)
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item(int32)
    .set instance void '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item(int32,
                                                                                 object)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.IList.this[]'
  .property instance bool System.Collections.IList.IsFixedSize()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsFixedSize
  .property instance bool System.Collections.IList.IsReadOnly()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsReadOnly
  .property instance int32 'System.Collections.Generic.IReadOnlyCollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.Count'
  .property instance !T 'System.Collections.Generic.IReadOnlyList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.this[]'
  .property instance int32 'System.Collections.Generic.ICollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Count'
  .property instance bool 'System.Collections.Generic.ICollection<T>.IsReadOnly'()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.IsReadOnly'
  .property instance !T 'System.Collections.Generic.IList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'(int32)
    .set instance void '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'(int32,
                                                                                              !T)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.this[]'
} // end of class '<>z__ReadOnlyArray`1'

.class private auto ansi sealed beforefieldinit '<>z__ReadOnlySingleElementList`1'<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.ICollection,
                  [System.Runtime]System.Collections.IList,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.ICollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IList`1<!T>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi sealed nested private beforefieldinit Enumerator<T>
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.IDisposable,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>
  {
    .field private initonly !T _item
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private bool _moveNextCalled
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(!T item) cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_000d:  ret
    } // end of method Enumerator::.ctor

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_0006:  box        !T
      IL_000b:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot specialname virtual final 
            instance !T  'System.Collections.Generic.IEnumerator<T>.get_Current'() cil managed
    {
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_item
      IL_0006:  ret
    } // end of method Enumerator::'System.Collections.Generic.IEnumerator<T>.get_Current'

    .method private hidebysig newslot virtual final 
            instance bool  System.Collections.IEnumerator.MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      // Code size       21 (0x15)
      .maxstack  3
      .locals init (bool V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0006:  brtrue.s   IL_0013

      IL_0008:  ldarg.0
      IL_0009:  ldc.i4.1
      IL_000a:  dup
      IL_000b:  stloc.0
      IL_000c:  stfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0011:  ldloc.0
      IL_0012:  ret

      IL_0013:  ldc.i4.0
      IL_0014:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.MoveNext

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.0
      IL_0002:  stfld      bool class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::_moveNextCalled
      IL_0007:  ret
    } // end of method Enumerator::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .override [System.Runtime]System.IDisposable::Dispose
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method Enumerator::System.IDisposable.Dispose

    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object '<>z__ReadOnlySingleElementList`1'/Enumerator::System.Collections.IEnumerator.get_Current()
    } // end of property Enumerator::System.Collections.IEnumerator.Current
    .property instance !T 'System.Collections.Generic.IEnumerator<T>.Current'()
    {
      .get instance !T '<>z__ReadOnlySingleElementList`1'/Enumerator::'System.Collections.Generic.IEnumerator<T>.get_Current'()
    } // end of property Enumerator::'System.Collections.Generic.IEnumerator<T>.Current'
  } // end of class Enumerator

  .field private initonly !T _item
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T item) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000d:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::.ctor

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0006:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::.ctor(!0)
    IL_000b:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IEnumerable.GetEnumerator

  .method private hidebysig newslot specialname virtual final 
          instance int32  System.Collections.ICollection.get_Count() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_Count
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_Count

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.ICollection.get_IsSynchronized() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_IsSynchronized
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_IsSynchronized

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.ICollection.get_SyncRoot() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::get_SyncRoot
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_SyncRoot

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.ICollection.CopyTo([System.Runtime]System.Array 'array',
                                                               int32 index) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::CopyTo
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0007:  box        !T
    IL_000c:  ldarg.2
    IL_000d:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                              int32)
    IL_0012:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.CopyTo

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.IList.get_Item(int32 index) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::get_Item
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  box        !T
    IL_0014:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_Item

  .method private hidebysig newslot specialname virtual final 
          instance void  System.Collections.IList.set_Item(int32 index,
                                                           object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::set_Item
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.set_Item

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsFixedSize() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsFixedSize
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsFixedSize

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsReadOnly() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsReadOnly
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsReadOnly

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.Add(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Add
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Add

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Clear() cil managed
  {
    .override [System.Runtime]System.Collections.IList::Clear
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Clear

  .method private hidebysig newslot virtual final 
          instance bool  System.Collections.IList.Contains(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Contains
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  unbox.any  !T
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0016:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Contains

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.IndexOf(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::IndexOf
    // Code size       28 (0x1c)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  unbox.any  !T
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0016:  brtrue.s   IL_001a

    IL_0018:  ldc.i4.m1
    IL_0019:  ret

    IL_001a:  ldc.i4.0
    IL_001b:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IndexOf

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Insert(int32 index,
                                                         object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Insert
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Insert

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Remove(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Remove
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.Remove

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.RemoveAt(int32 index) cil managed
  {
    .override [System.Runtime]System.Collections.IList::RemoveAt
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.RemoveAt

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    // Code size       12 (0xc)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0006:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'/Enumerator<!T>::.ctor(!0)
    IL_000b:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>::get_Count()
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>::get_Item(int32)
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.ICollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_Count()
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.get_IsReadOnly'() cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_IsReadOnly()
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Add'(!T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Add(!0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Add'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Clear'() cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Clear()
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Clear'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Contains'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    // Code size       18 (0x12)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0011:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Contains'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.CopyTo'(!T[] 'array',
                                                                            int32 arrayIndex) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                         int32)
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.2
    IL_0002:  ldarg.0
    IL_0003:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_0008:  stelem     !T
    IL_000d:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.CopyTo'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Remove'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Remove(!0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Remove'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IList`1<!T>::get_Item(int32)
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0009

    IL_0003:  newobj     instance void [System.Runtime]System.IndexOutOfRangeException::.ctor()
    IL_0008:  throw

    IL_0009:  ldarg.0
    IL_000a:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000f:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance void  'System.Collections.Generic.IList<T>.set_Item'(int32 index,
                                                                        !T 'value') cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::set_Item(int32,
                                                                                                     !0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.set_Item'

  .method private hidebysig newslot virtual final 
          instance int32  'System.Collections.Generic.IList<T>.IndexOf'(!T item) cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    // Code size       23 (0x17)
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      !0 class '<>z__ReadOnlySingleElementList`1'<!T>::_item
    IL_000b:  ldarg.1
    IL_000c:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<!T>::Equals(!0,
                                                                                                                     !0)
    IL_0011:  brtrue.s   IL_0015

    IL_0013:  ldc.i4.m1
    IL_0014:  ret

    IL_0015:  ldc.i4.0
    IL_0016:  ret
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.IndexOf'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.Insert'(int32 index,
                                                                      !T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::Insert(int32,
                                                                                                   !0)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.Insert'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.RemoveAt'(int32 index) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::RemoveAt(int32)
    // Code size       6 (0x6)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.RemoveAt'

  .property instance int32 System.Collections.ICollection.Count()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_Count()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.Count
  .property instance bool System.Collections.ICollection.IsSynchronized()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_IsSynchronized()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.IsSynchronized
  .property instance object System.Collections.ICollection.SyncRoot()
  {
    .get instance object '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.get_SyncRoot()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.ICollection.SyncRoot
  .property instance object 'System.Collections.IList.this[]'(int32)
  {
    .get instance object '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_Item(int32)
    .set instance void '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.set_Item(int32,
                                                                                             object)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.IList.this[]'
  .property instance bool System.Collections.IList.IsFixedSize()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsFixedSize()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IsFixedSize
  .property instance bool System.Collections.IList.IsReadOnly()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.get_IsReadOnly()
  } // end of property '<>z__ReadOnlySingleElementList`1'::System.Collections.IList.IsReadOnly
  .property instance int32 'System.Collections.Generic.IReadOnlyCollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyCollection<T>.Count'
  .property instance !T 'System.Collections.Generic.IReadOnlyList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IReadOnlyList<T>.this[]'
  .property instance int32 'System.Collections.Generic.ICollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.Count'
  .property instance bool 'System.Collections.Generic.ICollection<T>.IsReadOnly'()
  {
    .get instance bool '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'()
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.ICollection<T>.IsReadOnly'
  .property instance !T 'System.Collections.Generic.IList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.get_Item'(int32)
    .set instance void '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.set_Item'(int32,
                                                                                                          !T)
  } // end of property '<>z__ReadOnlySingleElementList`1'::'System.Collections.Generic.IList<T>.this[]'
} // end of class '<>z__ReadOnlySingleElementList`1'

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_25'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_27'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_50'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_53'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_54'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_55'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_56'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_57'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_58'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_59'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_60'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_61'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_62'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_63'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_64'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_65'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_66'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_67'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_68'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_69'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_70'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_71'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_73'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_74'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_75'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_76'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_77'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_78'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_79'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_80'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_81'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_82'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_83'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_84'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_85'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_86'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_87'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_88'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_89'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_90'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_92'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_93'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_94'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_95'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_97'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_98'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_99'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_100'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_101'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_102'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_103'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_106'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_107'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_108'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_109'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_110'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_111'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_112'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_113'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_114'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_115'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_116'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_117'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_118'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_119'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_120'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_121'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_122'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_123'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_124'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_125'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_126'
    .field public static [System.Runtime]System.Action '<>9__0_138'
    .field public static [System.Runtime]System.Action '<>9__0_143'
    .field public static [System.Runtime]System.Comparison`1<int32> '<>9__0_248'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_148'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_153'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_154'
    .field public static [System.Runtime]System.Predicate`1<int32> '<>9__0_249'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_169'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_171'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_172'
    .field public static [System.Runtime]System.Action '<>9__0_173'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_174'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_175'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_176'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_177'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_178'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_179'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_180'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_181'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_182'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_183'
    .field public static [System.Runtime]System.Action '<>9__0_184'
    .field public static [System.Runtime]System.Action '<>9__0_185'
    .field public static [System.Runtime]System.Action '<>9__0_186'
    .field public static [System.Runtime]System.Action '<>9__0_187'
    .field public static [System.Runtime]System.Action '<>9__0_188'
    .field public static [System.Runtime]System.Action '<>9__0_189'
    .field public static [System.Runtime]System.Action '<>9__0_190'
    .field public static [System.Runtime]System.Action '<>9__0_191'
    .field public static [System.Runtime]System.Action '<>9__0_192'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_251'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_252'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_253'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_254'
    .field public static [System.Runtime]System.Func`2<int32,int32> '<>9__0_255'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_203'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_204'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_207'
    .field public static [System.Runtime]System.Func`2<int32,object> '<>9__0_256'
    .field public static [System.Runtime]System.Action '<>9__0_209'
    .field public static [System.Runtime]System.Action '<>9__0_210'
    .field public static [System.Runtime]System.Action '<>9__0_213'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_221'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_222'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_223'
    .field public static [System.Runtime]System.Action '<>9__0_257'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__0_258'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_224'
    .field public static [System.Runtime]System.Action '<>9__0_228'
    .field public static [System.Runtime]System.Action '<>9__0_229'
    .field public static [System.Runtime]System.Action '<>9__0_230'
    .field public static [System.Runtime]System.Action '<>9__0_231'
    .field public static [System.Runtime]System.Action '<>9__0_232'
    .field public static [System.Runtime]System.Action '<>9__0_233'
    .field public static [System.Runtime]System.Action '<>9__0_234'
    .field public static [System.Runtime]System.Action '<>9__0_235'
    .field public static [System.Threading.Thread]System.Threading.ThreadStart '<>9__0_259'
    .field public static [System.Runtime]System.Action '<>9__0_236'
    .field public static [System.Threading.Thread]System.Threading.ThreadStart '<>9__0_260'
    .field public static [System.Runtime]System.Action '<>9__0_237'
    .field public static [System.Runtime]System.Action '<>9__0_238'
    .field public static [System.Runtime]System.Action '<>9__0_239'
    .field public static [System.Runtime]System.Action '<>9__0_240'
    .field public static [System.Runtime]System.Action '<>9__0_241'
    .field public static [System.Runtime]System.Action '<>9__0_242'
    .field public static [System.Runtime]System.Action '<>9__0_243'
    .field public static [System.Runtime]System.Func`1<string> '<>9__0_262'
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 00 01 00 00 ) 
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_245'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_10'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  castclass  int32[]
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_10'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_12'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Outer/Inner::.ctor()
      IL_0005:  castclass  [System.Runtime]System.String
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_12'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_25'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  4
      .locals init (object[] V_0,
               object V_1)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.0
      IL_0009:  ldc.i4.1
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  dup
      IL_0010:  stloc.1
      IL_0011:  stelem.ref
      IL_0012:  ldloc.1
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_25'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_27'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  throw
    } // end of method '<>c'::'<<Main>$>b__0_27'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_50'() cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldc.i4.s   120
      IL_0002:  ldc.i4.m1
      IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0008:  ret
    } // end of method '<>c'::'<<Main>$>b__0_50'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_53'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldstr      ","
      IL_0005:  ldnull
      IL_0006:  call       string [System.Runtime]System.String::Join(string,
                                                                      string[])
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_53'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_54'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{1}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_54'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_55'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_55'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_56'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "a } b"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_56'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_57'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{x}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_57'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_58'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0,x}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_58'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_59'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0x}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_59'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_60'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "{0:Z}"
      IL_0005:  ldc.i4.0
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  call       string [System.Runtime]System.String::Format(string,
                                                                        object)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_60'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_61'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_61'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_62'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.5
      IL_000b:  call       instance char [System.Runtime]System.Text.StringBuilder::get_Chars(int32)
      IL_0010:  box        [System.Runtime]System.Char
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_62'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_63'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  4
      .locals init (char V_0)
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.5
      IL_000b:  ldc.i4.s   120
      IL_000d:  dup
      IL_000e:  stloc.0
      IL_000f:  call       instance void [System.Runtime]System.Text.StringBuilder::set_Chars(int32,
                                                                                              char)
      IL_0014:  ldloc.0
      IL_0015:  box        [System.Runtime]System.Char
      IL_001a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_63'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_64'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.5
      IL_000b:  ldstr      "x"
      IL_0010:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Insert(int32,
                                                                                                                                string)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_64'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_65'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.1
      IL_000b:  ldc.i4.5
      IL_000c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Remove(int32,
                                                                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_65'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_66'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.m1
      IL_000b:  ldc.i4.1
      IL_000c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Remove(int32,
                                                                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_66'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_67'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.s   120
      IL_000c:  ldc.i4.m1
      IL_000d:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char,
                                                                                                                                int32)
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_67'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_68'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor(string)
      IL_000a:  ldc.i4.1
      IL_000b:  ldc.i4.5
      IL_000c:  call       instance string [System.Runtime]System.Text.StringBuilder::ToString(int32,
                                                                                               int32)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_68'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_69'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0005:  ldc.i4.m1
      IL_0006:  dup
      IL_0007:  stloc.0
      IL_0008:  call       instance void [System.Runtime]System.Text.StringBuilder::set_Length(int32)
      IL_000d:  ldloc.0
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_69'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_70'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "1x"
      IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_70'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_71'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_71'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_73'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "99999999999"
      IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_73'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_74'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "-1"
      IL_0005:  call       uint32 [System.Runtime]System.UInt32::Parse(string)
      IL_000a:  box        [System.Runtime]System.UInt32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_74'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_75'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "256"
      IL_0005:  call       uint8 [System.Runtime]System.Byte::Parse(string)
      IL_000a:  box        [System.Runtime]System.Byte
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_75'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_76'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "256"
      IL_0005:  call       int8 [System.Runtime]System.SByte::Parse(string)
      IL_000a:  box        [System.Runtime]System.SByte
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_76'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_77'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "-1"
      IL_0005:  call       uint64 [System.Runtime]System.UInt64::Parse(string)
      IL_000a:  box        [System.Runtime]System.UInt64
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_77'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_78'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "one"
      IL_0005:  call       float64 [System.Runtime]System.Double::Parse(string)
      IL_000a:  box        [System.Runtime]System.Double
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_78'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_79'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "1e5"
      IL_0005:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::Parse(string)
      IL_000a:  box        [System.Runtime]System.Decimal
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_79'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_80'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "yes"
      IL_0005:  call       bool [System.Runtime]System.Boolean::Parse(string)
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_80'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_81'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  call       char [System.Runtime]System.Char::Parse(string)
      IL_000a:  box        [System.Runtime]System.Char
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_81'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_82'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "ab"
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
      IL_000a:  box        [System.Runtime]System.Guid
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_82'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_83'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.Guid [System.Runtime]System.Guid::Empty
      IL_0005:  ldstr      "Z"
      IL_000a:  call       instance string [System.Runtime]System.Guid::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_83'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_84'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     30000000000
      IL_0009:  call       int32 [System.Runtime]System.Convert::ToInt32(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_84'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_85'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldc.i4     0x12c
      IL_0005:  call       uint8 [System.Runtime]System.Convert::ToByte(int32)
      IL_000a:  box        [System.Runtime]System.Byte
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_85'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_86'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       char [System.Runtime]System.Convert::ToChar(int32)
      IL_0006:  box        [System.Runtime]System.Char
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_86'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_87'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldstr      "12"
      IL_0005:  ldc.i4.2
      IL_0006:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_87'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_88'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "zz"
      IL_0005:  ldc.i4.s   16
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_88'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_89'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldstr      "1FFFFFFFF"
      IL_0005:  ldc.i4.s   16
      IL_0007:  call       int32 [System.Runtime]System.Convert::ToInt32(string,
                                                                         int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_89'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_90'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  ldc.i4.7
      IL_0002:  call       string [System.Runtime]System.Convert::ToString(int32,
                                                                           int32)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_90'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_92'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.s   99
      IL_0002:  box        [System.Runtime]System.Char
      IL_0007:  call       float64 [System.Runtime]System.Convert::ToDouble(object)
      IL_000c:  box        [System.Runtime]System.Double
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_92'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_93'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldstr      "x"
      IL_0005:  ldtoken    [System.Runtime]System.Guid
      IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000f:  call       object [System.Runtime]System.Convert::ChangeType(object,
                                                                             [System.Runtime]System.Type)
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_93'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_94'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  ldstr      "!"
      IL_0005:  call       uint8[] [System.Runtime]System.Convert::FromBase64String(string)
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_94'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_95'() cil managed
    {
      // Code size       26 (0x1a)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i1
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i1
      IL_000e:  ldc.i4.0
      IL_000f:  call       int32 [System.Runtime]System.BitConverter::ToInt32(uint8[],
                                                                              int32)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c'::'<<Main>$>b__0_95'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_97'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.5
      IL_0002:  ldc.i4.2
      IL_0003:  call       int32 [System.Runtime]System.Math::Clamp(int32,
                                                                    int32,
                                                                    int32)
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_97'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_98'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  call       int32 [System.Runtime]System.Math::Sign(float64)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_98'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_99'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldc.r8     1.5
      IL_0009:  ldc.i4.s   16
      IL_000b:  call       float64 [System.Runtime]System.Math::Round(float64,
                                                                      int32)
      IL_0010:  box        [System.Runtime]System.Double
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_99'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_100'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.r4     1.5
      IL_0005:  ldc.i4.s   16
      IL_0007:  call       float32 [System.Runtime]System.MathF::Round(float32,
                                                                       int32)
      IL_000c:  box        [System.Runtime]System.Single
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_100'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_101'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldc.i4.s   15
      IL_0002:  ldc.i4.0
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.0
      IL_0005:  ldc.i4.1
      IL_0006:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000b:  ldc.i4.s   29
      IL_000d:  call       [System.Runtime]System.Decimal [System.Runtime]System.Math::Round([System.Runtime]System.Decimal,
                                                                                             int32)
      IL_0012:  box        [System.Runtime]System.Decimal
      IL_0017:  ret
    } // end of method '<>c'::'<<Main>$>b__0_101'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_102'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.0
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.s   29
      IL_0006:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000b:  box        [System.Runtime]System.Decimal
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_102'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_103'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  2
      .locals init (float64 V_0)
      IL_0000:  ldc.r8     1.5
      IL_0009:  stloc.0
      IL_000a:  ldloca.s   V_0
      IL_000c:  ldstr      "D"
      IL_0011:  call       instance string [System.Runtime]System.Double::ToString(string)
      IL_0016:  ret
    } // end of method '<>c'::'<<Main>$>b__0_103'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_106'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldc.i4.5
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32,
                                                                              int32)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_106'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_107'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Random::Next(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_107'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_108'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "Someday"
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<[System.Runtime]System.DayOfWeek>(string)
      IL_000a:  box        [System.Runtime]System.DayOfWeek
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_108'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_109'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<[System.Runtime]System.DayOfWeek>(string)
      IL_000a:  box        [System.Runtime]System.DayOfWeek
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_109'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_110'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      "99999999999"
      IL_0005:  call       !!0 [System.Runtime]System.Enum::Parse<[System.Runtime]System.DayOfWeek>(string)
      IL_000a:  box        [System.Runtime]System.DayOfWeek
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_110'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_111'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Int32
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       string[] [System.Runtime]System.Enum::GetNames([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_111'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_112'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.DayOfWeek
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldc.i4.1
      IL_000b:  conv.i8
      IL_000c:  box        [System.Runtime]System.Int64
      IL_0011:  call       bool [System.Runtime]System.Enum::IsDefined([System.Runtime]System.Type,
                                                                       object)
      IL_0016:  box        [System.Runtime]System.Boolean
      IL_001b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_112'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_113'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.DayOfWeek
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  ldc.r8     1.5
      IL_0013:  box        [System.Runtime]System.Double
      IL_0018:  call       object [System.Runtime]System.Enum::ToObject([System.Runtime]System.Type,
                                                                        object)
      IL_001d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_113'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_114'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        [System.Runtime]System.DayOfWeek
      IL_0006:  ldstr      "Q"
      IL_000b:  call       instance string [System.Runtime]System.Enum::ToString(string)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_114'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_115'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        [System.Runtime]System.DayOfWeek
      IL_0006:  ldc.i4.s   12
      IL_0008:  box        [System.Console]System.ConsoleColor
      IL_000d:  call       instance bool [System.Runtime]System.Enum::HasFlag([System.Runtime]System.Enum)
      IL_0012:  box        [System.Runtime]System.Boolean
      IL_0017:  ret
    } // end of method '<>c'::'<<Main>$>b__0_115'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_116'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init ([System.Runtime]System.DayOfWeek V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldc.i4.1
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  constrained. [System.Runtime]System.DayOfWeek
      IL_0010:  callvirt   instance int32 [System.Runtime]System.Enum::CompareTo(object)
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_116'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_117'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldc.i4     0x7e7
      IL_0005:  ldc.i4.2
      IL_0006:  ldc.i4.s   29
      IL_0008:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                                int32,
                                                                                int32)
      IL_000d:  box        [System.Runtime]System.DateTime
      IL_0012:  ret
    } // end of method '<>c'::'<<Main>$>b__0_117'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_118'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldc.i4     0x7e7
      IL_0005:  ldc.i4.2
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   25
      IL_0009:  ldc.i4.0
      IL_000a:  ldc.i4.0
      IL_000b:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                                int32,
                                                                                int32,
                                                                                int32,
                                                                                int32,
                                                                                int32)
      IL_0010:  box        [System.Runtime]System.DateTime
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_118'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_119'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  conv.i8
      IL_0002:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int64)
      IL_0007:  box        [System.Runtime]System.DateTime
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_119'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_120'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MaxValue
      IL_0005:  ldc.r8     1
      IL_000e:  call       instance [System.Runtime]System.DateTime [System.Runtime]System.DateTime::AddDays(float64)
      IL_0013:  box        [System.Runtime]System.DateTime
      IL_0018:  ret
    } // end of method '<>c'::'<<Main>$>b__0_120'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_121'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MinValue
      IL_0005:  ldc.i4.1
      IL_0006:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromDays(int32)
      IL_000b:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::op_Subtraction([System.Runtime]System.DateTime,
                                                                                                           [System.Runtime]System.TimeSpan)
      IL_0010:  box        [System.Runtime]System.DateTime
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_121'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_122'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldc.i4     0x7e4
      IL_0005:  ldc.i4.s   13
      IL_0007:  call       int32 [System.Runtime]System.DateTime::DaysInMonth(int32,
                                                                              int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_122'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_123'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MinValue
      IL_0005:  ldstr      "q"
      IL_000a:  call       instance string [System.Runtime]System.DateTime::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_123'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_124'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::Zero
      IL_0005:  ldstr      "hh:mm"
      IL_000a:  call       instance string [System.Runtime]System.TimeSpan::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_124'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_125'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::MaxValue
      IL_0005:  ldsfld     [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::MaxValue
      IL_000a:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::op_Addition([System.Runtime]System.TimeSpan,
                                                                                                        [System.Runtime]System.TimeSpan)
      IL_000f:  box        [System.Runtime]System.TimeSpan
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_125'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_126'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldc.r8     1E+20
      IL_0009:  call       [System.Runtime]System.TimeSpan [System.Runtime]System.TimeSpan::FromDays(float64)
      IL_000e:  box        [System.Runtime]System.TimeSpan
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_126'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_138'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  stelem.ref
      IL_000f:  ldc.i4.s   9
      IL_0011:  newarr     [System.Runtime]System.String
      IL_0016:  ldc.i4.1
      IL_0017:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_001c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_138'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_143'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000d:  stelem.ref
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0015:  stelem.ref
      IL_0016:  call       void [System.Runtime]System.Array::Sort<object>(!!0[])
      IL_001b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_143'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_248'(int32 a,
                                int32 b) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
      IL_0005:  throw
    } // end of method '<>c'::'<<Main>$>b__0_248'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_148'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Int32
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance int32 [System.Runtime]System.Type::GetArrayRank()
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_148'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_153'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_153'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_154'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_154'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_249'(int32 n) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_249'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_169'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
      IL_0005:  ldstr      "key"
      IL_000a:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Item(!0)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_169'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_171'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.2
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_171'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_172'() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<<Main>$>b__0_172'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_173'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::.ctor()
      IL_0005:  call       instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<int32,int32>::get_Keys()
      IL_000a:  ldc.i4.1
      IL_000b:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_173'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_174'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::Add(!0,
                                                                                                                             !1)
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.2
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<int32,int32>::Add(!0,
                                                                                                                             !1)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_174'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_175'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  ldc.i4.2
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::Add(!0,
                                                                                                                       !1)
      IL_0015:  ret
    } // end of method '<>c'::'<<Main>$>b__0_175'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_176'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::.ctor()
      IL_0005:  ldc.i4.4
      IL_0006:  call       instance !1 [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::get_Item(!0)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_176'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_177'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<object>::.ctor()
      IL_0005:  dup
      IL_0006:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_000b:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<object>::Add(!0)
      IL_0010:  pop
      IL_0011:  dup
      IL_0012:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0017:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<object>::Add(!0)
      IL_001c:  pop
      IL_001d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_177'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_178'() cil managed
    {
      // Code size       42 (0x2a)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.Hashtable::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  ldc.i4.1
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::Add(object,
                                                                                           object)
      IL_0017:  dup
      IL_0018:  ldc.i4.1
      IL_0019:  box        [System.Runtime]System.Int32
      IL_001e:  ldc.i4.2
      IL_001f:  box        [System.Runtime]System.Int32
      IL_0024:  callvirt   instance void [System.Runtime]System.Collections.Hashtable::Add(object,
                                                                                           object)
      IL_0029:  ret
    } // end of method '<>c'::'<<Main>$>b__0_178'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_179'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
      IL_0005:  ldc.i4.0
      IL_0006:  callvirt   instance object [System.Runtime]System.Collections.ArrayList::get_Item(int32)
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_179'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_180'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32,int32>::.ctor()
      IL_0005:  ldc.i4.4
      IL_0006:  call       instance !1 [System.Collections.Concurrent]System.Collections.Concurrent.ConcurrentDictionary`2<int32,int32>::get_Item(!0)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_180'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_181'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.Stack`1<int32>::Pop()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_181'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_182'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.Queue`1<int32>::Peek()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_182'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_183'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::.ctor()
      IL_0005:  call       instance !0 [System.Collections]System.Collections.Generic.PriorityQueue`2<int32,int32>::Dequeue()
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_183'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_184'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  call       instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::RemoveFirst()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_184'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_185'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  ldc.i4.1
      IL_0006:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::.ctor(!0)
      IL_000b:  call       instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::Remove([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>)
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_185'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_186'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor()
      IL_0005:  ldc.i4.1
      IL_0006:  newobj     instance void class '<>z__ReadOnlySingleElementList`1'<int32>::.ctor(!0)
      IL_000b:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0010:  call       instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_First()
      IL_0015:  call       instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddLast([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>)
      IL_001a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_186'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_187'() cil managed
    {
      // Code size       76 (0x4c)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.LinkedList`1<int32> V_0,
               [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i4
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i4
      IL_000e:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
      IL_0013:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::GetEnumerator()
      IL_001f:  stloc.1
      .try
      {
        IL_0020:  br.s       IL_0032

        IL_0022:  ldloca.s   V_1
        IL_0024:  call       instance !0 [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<int32>::get_Current()
        IL_0029:  stloc.2
        IL_002a:  ldloc.0
        IL_002b:  ldloc.2
        IL_002c:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddLast(!0)
        IL_0031:  pop
        IL_0032:  ldloca.s   V_1
        IL_0034:  call       instance bool [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<int32>::MoveNext()
        IL_0039:  brtrue.s   IL_0022

        IL_003b:  leave.s    IL_004b

      }  // end .try
      finally
      {
        IL_003d:  ldloca.s   V_1
        IL_003f:  constrained. [System.Collections]System.Collections.Generic.LinkedList`1/Enumerator<int32>
        IL_0045:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004a:  endfinally
      }  // end handler
      IL_004b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_187'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_188'() cil managed
    {
      // Code size       75 (0x4b)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Queue`1<int32> V_0,
               [System.Collections]System.Collections.Generic.Queue`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i4
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i4
      IL_000e:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
      IL_0013:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance [System.Collections]System.Collections.Generic.Queue`1/Enumerator<!0> [System.Collections]System.Collections.Generic.Queue`1<int32>::GetEnumerator()
      IL_001f:  stloc.1
      .try
      {
        IL_0020:  br.s       IL_0031

        IL_0022:  ldloca.s   V_1
        IL_0024:  call       instance !0 [System.Collections]System.Collections.Generic.Queue`1/Enumerator<int32>::get_Current()
        IL_0029:  stloc.2
        IL_002a:  ldloc.0
        IL_002b:  ldloc.2
        IL_002c:  callvirt   instance void [System.Collections]System.Collections.Generic.Queue`1<int32>::Enqueue(!0)
        IL_0031:  ldloca.s   V_1
        IL_0033:  call       instance bool [System.Collections]System.Collections.Generic.Queue`1/Enumerator<int32>::MoveNext()
        IL_0038:  brtrue.s   IL_0022

        IL_003a:  leave.s    IL_004a

      }  // end .try
      finally
      {
        IL_003c:  ldloca.s   V_1
        IL_003e:  constrained. [System.Collections]System.Collections.Generic.Queue`1/Enumerator<int32>
        IL_0044:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0049:  endfinally
      }  // end handler
      IL_004a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_188'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_189'() cil managed
    {
      // Code size       75 (0x4b)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Stack`1<int32> V_0,
               [System.Collections]System.Collections.Generic.Stack`1/Enumerator<int32> V_1)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i4
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i4
      IL_000e:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
      IL_0013:  newobj     instance void [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance [System.Collections]System.Collections.Generic.Stack`1/Enumerator<!0> [System.Collections]System.Collections.Generic.Stack`1<int32>::GetEnumerator()
      IL_001f:  stloc.1
      .try
      {
        IL_0020:  br.s       IL_0031

        IL_0022:  ldloca.s   V_1
        IL_0024:  call       instance !0 [System.Collections]System.Collections.Generic.Stack`1/Enumerator<int32>::get_Current()
        IL_0029:  pop
        IL_002a:  ldloc.0
        IL_002b:  callvirt   instance !0 [System.Collections]System.Collections.Generic.Stack`1<int32>::Pop()
        IL_0030:  pop
        IL_0031:  ldloca.s   V_1
        IL_0033:  call       instance bool [System.Collections]System.Collections.Generic.Stack`1/Enumerator<int32>::MoveNext()
        IL_0038:  brtrue.s   IL_0022

        IL_003a:  leave.s    IL_004a

      }  // end .try
      finally
      {
        IL_003c:  ldloca.s   V_1
        IL_003e:  constrained. [System.Collections]System.Collections.Generic.Stack`1/Enumerator<int32>
        IL_0044:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0049:  endfinally
      }  // end handler
      IL_004a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_189'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_190'() cil managed
    {
      // Code size       79 (0x4f)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.HashSet`1<int32> V_0,
               [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i4
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i4
      IL_000e:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
      IL_0013:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<!0> [System.Collections]System.Collections.Generic.HashSet`1<int32>::GetEnumerator()
      IL_001f:  stloc.1
      .try
      {
        IL_0020:  br.s       IL_0035

        IL_0022:  ldloca.s   V_1
        IL_0024:  call       instance !0 [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>::get_Current()
        IL_0029:  stloc.2
        IL_002a:  ldloc.0
        IL_002b:  ldloc.2
        IL_002c:  ldc.i4.s   9
        IL_002e:  add
        IL_002f:  callvirt   instance bool [System.Collections]System.Collections.Generic.HashSet`1<int32>::Add(!0)
        IL_0034:  pop
        IL_0035:  ldloca.s   V_1
        IL_0037:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>::MoveNext()
        IL_003c:  brtrue.s   IL_0022

        IL_003e:  leave.s    IL_004e

      }  // end .try
      finally
      {
        IL_0040:  ldloca.s   V_1
        IL_0042:  constrained. [System.Collections]System.Collections.Generic.HashSet`1/Enumerator<int32>
        IL_0048:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004d:  endfinally
      }  // end handler
      IL_004e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_190'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_191'() cil managed
    {
      // Code size       79 (0x4f)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.SortedSet`1<int32> V_0,
               [System.Collections]System.Collections.Generic.SortedSet`1/Enumerator<int32> V_1,
               int32 V_2)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i4
      IL_000a:  dup
      IL_000b:  ldc.i4.1
      IL_000c:  ldc.i4.2
      IL_000d:  stelem.i4
      IL_000e:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
      IL_0013:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  callvirt   instance [System.Collections]System.Collections.Generic.SortedSet`1/Enumerator<!0> [System.Collections]System.Collections.Generic.SortedSet`1<int32>::GetEnumerator()
      IL_001f:  stloc.1
      .try
      {
        IL_0020:  br.s       IL_0035

        IL_0022:  ldloca.s   V_1
        IL_0024:  call       instance !0 [System.Collections]System.Collections.Generic.SortedSet`1/Enumerator<int32>::get_Current()
        IL_0029:  stloc.2
        IL_002a:  ldloc.0
        IL_002b:  ldloc.2
        IL_002c:  ldc.i4.s   9
        IL_002e:  add
        IL_002f:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int32>::Add(!0)
        IL_0034:  pop
        IL_0035:  ldloca.s   V_1
        IL_0037:  call       instance bool [System.Collections]System.Collections.Generic.SortedSet`1/Enumerator<int32>::MoveNext()
        IL_003c:  brtrue.s   IL_0022

        IL_003e:  leave.s    IL_004e

      }  // end .try
      finally
      {
        IL_0040:  ldloca.s   V_1
        IL_0042:  constrained. [System.Collections]System.Collections.Generic.SortedSet`1/Enumerator<int32>
        IL_0048:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004d:  endfinally
      }  // end handler
      IL_004e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_191'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_192'() cil managed
    {
      // Code size       59 (0x3b)
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.SortedList`2<int32,int32> V_0,
               [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>> V_1)
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::set_Item(!0,
                                                                                                                            !1)
      IL_000d:  stloc.0
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1>> [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::GetEnumerator()
      IL_0014:  stloc.1
      .try
      {
        IL_0015:  br.s       IL_0026

        IL_0017:  ldloc.1
        IL_0018:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<[System.Runtime]System.Collections.Generic.KeyValuePair`2<int32,int32>>::get_Current()
        IL_001d:  pop
        IL_001e:  ldloc.0
        IL_001f:  ldc.i4.2
        IL_0020:  ldc.i4.2
        IL_0021:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<int32,int32>::set_Item(!0,
                                                                                                                              !1)
        IL_0026:  ldloc.1
        IL_0027:  callvirt   instance bool [System.Runtime]System.Collections.IEnumerator::MoveNext()
        IL_002c:  brtrue.s   IL_0017

        IL_002e:  leave.s    IL_003a

      }  // end .try
      finally
      {
        IL_0030:  ldloc.1
        IL_0031:  brfalse.s  IL_0039

        IL_0033:  ldloc.1
        IL_0034:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0039:  endfinally
      }  // end handler
      IL_003a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_192'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_251'(int32 n) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  cgt
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_251'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_252'(int32 n) cil managed
    {
      // Code size       5 (0x5)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_252'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_253'(int32 n) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_253'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_254'(int32 n) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_254'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_203'() cil managed
    {
      // Code size       38 (0x26)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_255'
      IL_0006:  dup
      IL_0007:  brtrue.s   IL_0020

      IL_0009:  pop
      IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000f:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_255'(int32)
      IL_0015:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                           native int)
      IL_001a:  dup
      IL_001b:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_255'
      IL_0020:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0025:  ret
    } // end of method '<>c'::'<<Main>$>b__0_203'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_255'(int32 n) cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_255'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_204'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       int32 [System.Linq]System.Linq.Enumerable::Count<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_204'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_207'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  ldc.i4.m1
      IL_0002:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                      int32)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_207'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_256'(int32 n) cil managed
    {
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_256'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_209'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      ""
      IL_0005:  ldstr      "\"\""
      IL_000a:  call       void [System.Runtime]System.ArgumentException::ThrowIfNullOrEmpty(string,
                                                                                             string)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_209'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_210'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldstr      " "
      IL_0005:  ldstr      "\" \""
      IL_000a:  call       void [System.Runtime]System.ArgumentException::ThrowIfNullOrWhiteSpace(string,
                                                                                                  string)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_210'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_213'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldc.i4.5
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.0
      IL_0003:  ldc.i4.1
      IL_0004:  ldc.i4.1
      IL_0005:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000a:  ldstr      "-0.5m"
      IL_000f:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfNegativeOrZero<[System.Runtime]System.Decimal>(!!0,
                                                                                                                                          string)
      IL_0014:  ret
    } // end of method '<>c'::'<<Main>$>b__0_213'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_221'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.IDisposable
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_221'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_222'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Array
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_222'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_223'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.String
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_223'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_224'() cil managed
    {
      // Code size       68 (0x44)
      .maxstack  3
      IL_0000:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_257'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_257'()
      IL_0014:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                              native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_257'
      IL_001f:  ldsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_258'
      IL_0024:  dup
      IL_0025:  brtrue.s   IL_003e

      IL_0027:  pop
      IL_0028:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_002d:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_258'()
      IL_0033:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0038:  dup
      IL_0039:  stsfld     [System.Runtime]System.Func`1<int32> Program/'<>c'::'<>9__0_258'
      IL_003e:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0043:  ret
    } // end of method '<>c'::'<<Main>$>b__0_224'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_257'() cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<<Main>$>b__0_257'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_258'() cil managed
    {
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_258'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_228'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Threading.Lock::.ctor()
      IL_0005:  call       instance void [System.Runtime]System.Threading.Lock::Exit()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_228'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_229'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Threading]System.Threading.Mutex::.ctor()
      IL_0005:  call       instance void [System.Threading]System.Threading.Mutex::ReleaseMutex()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_229'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_230'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Threading]System.Threading.ReaderWriterLockSlim::.ctor()
      IL_0005:  call       instance void [System.Threading]System.Threading.ReaderWriterLockSlim::ExitReadLock()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_230'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_231'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Threading]System.Threading.ReaderWriterLockSlim::.ctor()
      IL_0005:  call       instance void [System.Threading]System.Threading.ReaderWriterLockSlim::ExitWriteLock()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_231'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_232'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void [System.Threading]System.Threading.SemaphoreSlim::.ctor(int32,
                                                                                                 int32)
      IL_0007:  call       instance int32 [System.Threading]System.Threading.SemaphoreSlim::Release()
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_232'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_233'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  newobj     instance void [System.Threading]System.Threading.CountdownEvent::.ctor(int32)
      IL_0006:  call       instance bool [System.Threading]System.Threading.CountdownEvent::Signal()
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_233'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_234'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  newobj     instance void [System.Threading]System.Threading.CountdownEvent::.ctor(int32)
      IL_0006:  call       instance void [System.Threading]System.Threading.CountdownEvent::AddCount()
      IL_000b:  ret
    } // end of method '<>c'::'<<Main>$>b__0_234'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_235'() cil managed
    {
      // Code size       8 (0x8)
      .maxstack  8
      IL_0000:  ldc.i4.s   -5
      IL_0002:  call       void [System.Threading.Thread]System.Threading.Thread::Sleep(int32)
      IL_0007:  ret
    } // end of method '<>c'::'<<Main>$>b__0_235'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_236'() cil managed
    {
      // Code size       42 (0x2a)
      .maxstack  8
      IL_0000:  ldsfld     [System.Threading.Thread]System.Threading.ThreadStart Program/'<>c'::'<>9__0_259'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_259'()
      IL_0014:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                      native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Threading.Thread]System.Threading.ThreadStart Program/'<>c'::'<>9__0_259'
      IL_001f:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor([System.Threading.Thread]System.Threading.ThreadStart)
      IL_0024:  call       instance void [System.Threading.Thread]System.Threading.Thread::Join()
      IL_0029:  ret
    } // end of method '<>c'::'<<Main>$>b__0_236'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_259'() cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<<Main>$>b__0_259'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_237'() cil managed
    {
      // Code size       54 (0x36)
      .maxstack  8
      IL_0000:  ldsfld     [System.Threading.Thread]System.Threading.ThreadStart Program/'<>c'::'<>9__0_260'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_260'()
      IL_0014:  newobj     instance void [System.Threading.Thread]System.Threading.ThreadStart::.ctor(object,
                                                                                                      native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Threading.Thread]System.Threading.ThreadStart Program/'<>c'::'<>9__0_260'
      IL_001f:  newobj     instance void [System.Threading.Thread]System.Threading.Thread::.ctor([System.Threading.Thread]System.Threading.ThreadStart)
      IL_0024:  dup
      IL_0025:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start()
      IL_002a:  dup
      IL_002b:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Join()
      IL_0030:  callvirt   instance void [System.Threading.Thread]System.Threading.Thread::Start()
      IL_0035:  ret
    } // end of method '<>c'::'<<Main>$>b__0_237'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_260'() cil managed
    {
      // Code size       1 (0x1)
      .maxstack  8
      IL_0000:  ret
    } // end of method '<>c'::'<<Main>$>b__0_260'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_238'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Threading.Tasks.TaskCompletionSource::.ctor()
      IL_0005:  dup
      IL_0006:  callvirt   instance void [System.Runtime]System.Threading.Tasks.TaskCompletionSource::SetResult()
      IL_000b:  callvirt   instance void [System.Runtime]System.Threading.Tasks.TaskCompletionSource::SetResult()
      IL_0010:  ret
    } // end of method '<>c'::'<<Main>$>b__0_238'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_239'() cil managed
    {
      // Code size       25 (0x19)
      .maxstack  2
      .locals init ([System.Runtime]System.Threading.CancellationToken V_0)
      IL_0000:  newobj     instance void [System.Runtime]System.Threading.CancellationTokenSource::.ctor()
      IL_0005:  dup
      IL_0006:  callvirt   instance void [System.Runtime]System.Threading.CancellationTokenSource::Cancel()
      IL_000b:  callvirt   instance [System.Runtime]System.Threading.CancellationToken [System.Runtime]System.Threading.CancellationTokenSource::get_Token()
      IL_0010:  stloc.0
      IL_0011:  ldloca.s   V_0
      IL_0013:  call       instance void [System.Runtime]System.Threading.CancellationToken::ThrowIfCancellationRequested()
      IL_0018:  ret
    } // end of method '<>c'::'<<Main>$>b__0_239'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_240'() cil managed
    {
      // Code size       31 (0x1f)
      .maxstack  2
      .locals init ([System.Runtime]System.Threading.CancellationTokenSource V_0)
      IL_0000:  newobj     instance void [System.Runtime]System.Threading.CancellationTokenSource::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  callvirt   instance void [System.Runtime]System.Threading.CancellationTokenSource::Cancel()
      IL_000c:  ldc.i4.s   9
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance [System.Runtime]System.Threading.CancellationToken [System.Runtime]System.Threading.CancellationTokenSource::get_Token()
      IL_0014:  call       [System.Runtime]System.Threading.Tasks.Task [System.Runtime]System.Threading.Tasks.Task::Delay(int32,
                                                                                                                          [System.Runtime]System.Threading.CancellationToken)
      IL_0019:  callvirt   instance void [System.Runtime]System.Threading.Tasks.Task::Wait()
      IL_001e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_240'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_241'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::.ctor()
      IL_0005:  dup
      IL_0006:  callvirt   instance void [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::CompleteAdding()
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance void [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::Add(!0)
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_241'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_242'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::.ctor()
      IL_0005:  dup
      IL_0006:  callvirt   instance void [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::CompleteAdding()
      IL_000b:  callvirt   instance !0 [System.Collections.Concurrent]System.Collections.Concurrent.BlockingCollection`1<int32>::Take()
      IL_0010:  pop
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_242'

    .method assembly hidebysig instance void 
            '<<Main>$>b__0_243'() cil managed
    {
      // Code size       47 (0x2f)
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
      IL_0005:  dup
      IL_0006:  ldnull
      IL_0007:  stfld      [System.Runtime]System.Lazy`1<int32> Program/'<>c__DisplayClass0_1'::lazy
      IL_000c:  dup
      IL_000d:  dup
      IL_000e:  ldftn      instance int32 Program/'<>c__DisplayClass0_1'::'<<Main>$>b__261'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0019:  newobj     instance void [System.Runtime]System.Lazy`1<int32>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_001e:  stfld      [System.Runtime]System.Lazy`1<int32> Program/'<>c__DisplayClass0_1'::lazy
      IL_0023:  ldfld      [System.Runtime]System.Lazy`1<int32> Program/'<>c__DisplayClass0_1'::lazy
      IL_0028:  callvirt   instance !0 [System.Runtime]System.Lazy`1<int32>::get_Value()
      IL_002d:  pop
      IL_002e:  ret
    } // end of method '<>c'::'<<Main>$>b__0_243'

    .method assembly hidebysig instance string 
            '<<Main>$>b__0_262'() cil managed
    {
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      // Code size       2 (0x2)
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_262'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_245'() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Threading]System.Threading.ThreadLocal`1<int32>::.ctor()
      IL_0005:  call       instance [System.Runtime]System.Collections.Generic.IList`1<!0> [System.Threading]System.Threading.ThreadLocal`1<int32>::get_Values()
      IL_000a:  ret
    } // end of method '<>c'::'<<Main>$>b__0_245'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string none
    .field public object nothing
    .field public int32[] 'array'
    .field public string text
    .field public object number
    .field public object word
    .field public [System.Collections]System.Collections.Generic.List`1<int32> list
    .field public int32 large
    .field public int32 zero
    .field public int32 minus
    .field public [System.Runtime]System.Action`1<int32> '<>9__250'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__0'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::none
      IL_0006:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance object 
            '<<Main>$>b__1'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::nothing
      IL_0006:  unbox.any  [System.Runtime]System.Int32
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__2'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.3
      IL_0007:  ldelem.i4
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

    .method assembly hidebysig instance object 
            '<<Main>$>b__3'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
      IL_000d:  box        [System.Runtime]System.Char
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__3'

    .method assembly hidebysig instance object 
            '<<Main>$>b__4'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::number
      IL_0006:  castclass  [System.Runtime]System.String
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

    .method assembly hidebysig instance object 
            '<<Main>$>b__5'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::number
      IL_0006:  unbox.any  [System.Runtime]System.Int64
      IL_000b:  box        [System.Runtime]System.Int64
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__5'

    .method assembly hidebysig instance object 
            '<<Main>$>b__6'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_0006:  unbox.any  [System.Runtime]System.Int32
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__6'

    .method assembly hidebysig instance object 
            '<<Main>$>b__7'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_0006:  unbox.any  [System.Runtime]System.Nullable`1<int32>
      IL_000b:  box        [System.Runtime]System.Nullable`1<int32>
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__7'

    .method assembly hidebysig instance object 
            '<<Main>$>b__8'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_0006:  castclass  [System.Runtime]System.IDisposable
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__8'

    .method assembly hidebysig instance object 
            '<<Main>$>b__9'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  castclass  [System.Collections]System.Collections.Generic.List`1<string>
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__9'

    .method assembly hidebysig instance object 
            '<<Main>$>b__11'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::number
      IL_0006:  castclass  Outer/Inner
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__11'

    .method assembly hidebysig instance object 
            '<<Main>$>b__13'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_0006:  unbox.any  [System.Runtime]System.DayOfWeek
      IL_000b:  box        [System.Runtime]System.DayOfWeek
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__13'

    .method assembly hidebysig instance object 
            '<<Main>$>b__14'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  ldc.i4.1
      IL_0007:  add.ovf
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__14'

    .method assembly hidebysig instance object 
            '<<Main>$>b__15'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  conv.ovf.u1
      IL_0007:  box        [System.Runtime]System.Byte
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__15'

    .method assembly hidebysig instance object 
            '<<Main>$>b__16'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldc.r8     1E+20
      IL_0009:  ldarg.0
      IL_000a:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_000f:  conv.r8
      IL_0010:  add
      IL_0011:  conv.ovf.i4
      IL_0012:  box        [System.Runtime]System.Int32
      IL_0017:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__16'

    .method assembly hidebysig instance object 
            '<<Main>$>b__17'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  ldarg.0
      IL_0007:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_000c:  div
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__17'

    .method assembly hidebysig instance object 
            '<<Main>$>b__18'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  neg
      IL_0007:  ldc.i4.1
      IL_0008:  sub
      IL_0009:  ldarg.0
      IL_000a:  ldfld      int32 Program/'<>c__DisplayClass0_0'::minus
      IL_000f:  div
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__18'

    .method assembly hidebysig instance object 
            '<<Main>$>b__19'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Decimal [System.Runtime]System.Decimal::One
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_000b:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0010:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Division([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0015:  box        [System.Runtime]System.Decimal
      IL_001a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__19'

    .method assembly hidebysig instance object 
            '<<Main>$>b__20'() cil managed
    {
      // Code size       32 (0x20)
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  ldc.i4.m1
      IL_0002:  ldc.i4.m1
      IL_0003:  ldc.i4.0
      IL_0004:  ldc.i4.0
      IL_0005:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0010:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0015:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Addition([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_001a:  box        [System.Runtime]System.Decimal
      IL_001f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__20'

    .method assembly hidebysig instance object 
            '<<Main>$>b__21'() cil managed
    {
      // Code size       45 (0x2d)
      .maxstack  8
      IL_0000:  ldc.i4     0x63100000
      IL_0005:  ldc.i4     0x6bc75e2d
      IL_000a:  ldc.i4.5
      IL_000b:  ldc.i4.0
      IL_000c:  ldc.i4.0
      IL_000d:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_0012:  ldarg.0
      IL_0013:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0018:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_001d:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Addition([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_0022:  call       int32 [System.Runtime]System.Decimal::op_Explicit([System.Runtime]System.Decimal)
      IL_0027:  box        [System.Runtime]System.Int32
      IL_002c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__21'

    .method assembly hidebysig instance object 
            '<<Main>$>b__22'() cil managed
    {
      // Code size       37 (0x25)
      .maxstack  8
      IL_0000:  ldc.i4     0x12c
      IL_0005:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32)
      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0010:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Implicit(int32)
      IL_0015:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Addition([System.Runtime]System.Decimal,
                                                                                                      [System.Runtime]System.Decimal)
      IL_001a:  call       uint8 [System.Runtime]System.Decimal::op_Explicit([System.Runtime]System.Decimal)
      IL_001f:  box        [System.Runtime]System.Byte
      IL_0024:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__22'

    .method assembly hidebysig instance object 
            '<<Main>$>b__23'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  8
      IL_0000:  ldc.r8     1E+40
      IL_0009:  ldarg.0
      IL_000a:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_000f:  conv.r8
      IL_0010:  add
      IL_0011:  call       [System.Runtime]System.Decimal [System.Runtime]System.Decimal::op_Explicit(float64)
      IL_0016:  box        [System.Runtime]System.Decimal
      IL_001b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__23'

    .method assembly hidebysig instance object 
            '<<Main>$>b__24'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::minus
      IL_0006:  newarr     [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__24'

    .method assembly hidebysig instance object 
            '<<Main>$>b__26'() cil managed
    {
      // Code size       36 (0x24)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldc.i4.1
      IL_0007:  bne.un.s   IL_000d

      IL_0009:  ldc.i4.1
      IL_000a:  stloc.0
      IL_000b:  br.s       IL_001d

      IL_000d:  ldarg.0
      IL_000e:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  call       void '<PrivateImplementationDetails>'::ThrowSwitchExpressionException(object)
      IL_001d:  ldloc.0
      IL_001e:  box        [System.Runtime]System.Int32
      IL_0023:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__26'

    .method assembly hidebysig instance object 
            '<<Main>$>b__28'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.6
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__28'

    .method assembly hidebysig instance object 
            '<<Main>$>b__29'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__29'

    .method assembly hidebysig instance object 
            '<<Main>$>b__30'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__30'

    .method assembly hidebysig instance object 
            '<<Main>$>b__31'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.m1
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__31'

    .method assembly hidebysig instance object 
            '<<Main>$>b__32'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.3
      IL_0007:  ldc.i4.m1
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Substring(int32,
                                                                                    int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__32'

    .method assembly hidebysig instance object 
            '<<Main>$>b__33'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldstr      "x"
      IL_000d:  callvirt   instance string [System.Runtime]System.String::Insert(int32,
                                                                                 string)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__33'

    .method assembly hidebysig instance object 
            '<<Main>$>b__34'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  ldstr      "x"
      IL_000c:  callvirt   instance string [System.Runtime]System.String::Insert(int32,
                                                                                 string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__34'

    .method assembly hidebysig instance object 
            '<<Main>$>b__35'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Remove(int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__35'

    .method assembly hidebysig instance object 
            '<<Main>$>b__36'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::Remove(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__36'

    .method assembly hidebysig instance object 
            '<<Main>$>b__37'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance string [System.Runtime]System.String::Remove(int32,
                                                                                 int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__37'

    .method assembly hidebysig instance object 
            '<<Main>$>b__38'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance string [System.Runtime]System.String::Remove(int32,
                                                                                 int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__38'

    .method assembly hidebysig instance object 
            '<<Main>$>b__39'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.m1
      IL_0007:  callvirt   instance string [System.Runtime]System.String::PadLeft(int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__39'

    .method assembly hidebysig instance object 
            '<<Main>$>b__40'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldstr      ""
      IL_000b:  ldstr      "x"
      IL_0010:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__40'

    .method assembly hidebysig instance object 
            '<<Main>$>b__41'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldnull
      IL_0007:  ldstr      "x"
      IL_000c:  callvirt   instance string [System.Runtime]System.String::Replace(string,
                                                                                  string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__41'

    .method assembly hidebysig instance object 
            '<<Main>$>b__42'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   108
      IL_0008:  ldc.i4.s   9
      IL_000a:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(char,
                                                                                 int32)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__42'

    .method assembly hidebysig instance object 
            '<<Main>$>b__43'() cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldstr      "l"
      IL_000b:  ldc.i4.s   9
      IL_000d:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(string,
                                                                                 int32)
      IL_0012:  box        [System.Runtime]System.Int32
      IL_0017:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__43'

    .method assembly hidebysig instance object 
            '<<Main>$>b__44'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   108
      IL_0008:  ldc.i4.1
      IL_0009:  ldc.i4.s   9
      IL_000b:  callvirt   instance int32 [System.Runtime]System.String::IndexOf(char,
                                                                                 int32,
                                                                                 int32)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__44'

    .method assembly hidebysig instance object 
            '<<Main>$>b__45'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   108
      IL_0008:  ldc.i4.s   9
      IL_000a:  callvirt   instance int32 [System.Runtime]System.String::LastIndexOf(char,
                                                                                     int32)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__45'

    .method assembly hidebysig instance object 
            '<<Main>$>b__46'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldarg.0
      IL_0007:  ldfld      string Program/'<>c__DisplayClass0_0'::none
      IL_000c:  callvirt   instance bool [System.Runtime]System.String::Contains(string)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__46'

    .method assembly hidebysig instance object 
            '<<Main>$>b__47'() cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   44
      IL_0008:  ldc.i4.m1
      IL_0009:  ldc.i4.0
      IL_000a:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  int32,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_000f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__47'

    .method assembly hidebysig instance object 
            '<<Main>$>b__48'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldarg.0
      IL_0007:  ldfld      object Program/'<>c__DisplayClass0_0'::number
      IL_000c:  callvirt   instance int32 [System.Runtime]System.String::CompareTo(object)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__48'

    .method assembly hidebysig instance object 
            '<<Main>$>b__49'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.3
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance char[] [System.Runtime]System.String::ToCharArray(int32,
                                                                                      int32)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__49'

    .method assembly hidebysig instance object 
            '<<Main>$>b__51'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init ([System.Runtime]System.ReadOnlySpan`1<char> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.s   9
      IL_0008:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string,
                                                                                                                      int32)
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__51'

    .method assembly hidebysig instance object 
            '<<Main>$>b__52'() cil managed
    {
      // Code size       28 (0x1c)
      .maxstack  3
      .locals init ([System.Runtime]System.ReadOnlySpan`1<char> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.s   9
      IL_0009:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string,
                                                                                                                      int32,
                                                                                                                      int32)
      IL_000e:  stloc.0
      IL_000f:  ldloca.s   V_0
      IL_0011:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_0016:  box        [System.Runtime]System.Int32
      IL_001b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__52'

    .method assembly hidebysig instance object 
            '<<Main>$>b__72'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::none
      IL_0006:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__72'

    .method assembly hidebysig instance object 
            '<<Main>$>b__91'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  call       int32 [System.Runtime]System.Convert::ToInt32(object)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__91'

    .method assembly hidebysig instance object 
            '<<Main>$>b__96'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  neg
      IL_0007:  ldc.i4.1
      IL_0008:  sub
      IL_0009:  call       int32 [System.Runtime]System.Math::Abs(int32)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__96'

    .method assembly hidebysig instance object 
            '<<Main>$>b__104'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  ldarg.0
      IL_0005:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_000a:  call       instance int32 [System.Runtime]System.Int32::CompareTo(object)
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__104'

    .method assembly hidebysig instance object 
            '<<Main>$>b__105'() cil managed
    {
      // Code size       29 (0x1d)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,int32>::.ctor(!0,
                                                                                                 !1)
      IL_0007:  box        [System.Runtime]System.ValueTuple`2<int32,int32>
      IL_000c:  ldarg.0
      IL_000d:  ldfld      object Program/'<>c__DisplayClass0_0'::word
      IL_0012:  callvirt   instance int32 [System.Runtime]System.IComparable::CompareTo(object)
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__105'

    .method assembly hidebysig instance object 
            '<<Main>$>b__127'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.2
      IL_0007:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_000c:  ldc.i4.s   9
      IL_000e:  call       [System.Runtime]System.Index [System.Runtime]System.Index::op_Implicit(int32)
      IL_0013:  newobj     instance void [System.Runtime]System.Range::.ctor([System.Runtime]System.Index,
                                                                             [System.Runtime]System.Index)
      IL_0018:  call       !!0[] [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetSubArray<int32>(!!0[],
                                                                                                                    [System.Runtime]System.Range)
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__127'

    .method assembly hidebysig instance object 
            '<<Main>$>b__128'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  dup
      IL_0007:  ldlen
      IL_0008:  conv.i4
      IL_0009:  ldarg.0
      IL_000a:  ldfld      int32 Program/'<>c__DisplayClass0_0'::minus
      IL_000f:  sub
      IL_0010:  ldelem.i4
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__128'

    .method assembly hidebysig instance object 
            '<<Main>$>b__129'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.3
      IL_000f:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
      IL_0014:  ldind.i4
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__129'

    .method assembly hidebysig instance object 
            '<<Main>$>b__130'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  3
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                    int32,
                                                                                                                    int32)
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
      IL_0015:  box        [System.Runtime]System.Int32
      IL_001a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__130'

    .method assembly hidebysig instance object 
            '<<Main>$>b__131'() cil managed
    {
      // Code size       34 (0x22)
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0,
               [System.Runtime]System.Span`1<int32> V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.5
      IL_000f:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32)
      IL_0014:  stloc.1
      IL_0015:  ldloca.s   V_1
      IL_0017:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
      IL_001c:  box        [System.Runtime]System.Int32
      IL_0021:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__131'

    .method assembly hidebysig instance void 
            '<<Main>$>b__132'() cil managed
    {
      // Code size       31 (0x1f)
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.1
      IL_000f:  newarr     [System.Runtime]System.Int32
      IL_0014:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      IL_0019:  call       instance void [System.Runtime]System.Span`1<int32>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_001e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__132'

    .method assembly hidebysig instance void 
            '<<Main>$>b__133'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  ldc.i4.2
      IL_000d:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__133'

    .method assembly hidebysig instance void 
            '<<Main>$>b__134'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.s   9
      IL_0008:  newarr     [System.Runtime]System.Int32
      IL_000d:  ldc.i4.5
      IL_000e:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__134'

    .method assembly hidebysig instance void 
            '<<Main>$>b__135'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.m1
      IL_0007:  ldc.i4.s   9
      IL_0009:  newarr     [System.Runtime]System.Int32
      IL_000e:  ldc.i4.0
      IL_000f:  ldc.i4.1
      IL_0010:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   int32,
                                                                   [System.Runtime]System.Array,
                                                                   int32,
                                                                   int32)
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__135'

    .method assembly hidebysig instance void 
            '<<Main>$>b__136'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.s   9
      IL_0008:  newarr     [System.Runtime]System.Int32
      IL_000d:  ldc.i4.m1
      IL_000e:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__136'

    .method assembly hidebysig instance void 
            '<<Main>$>b__137'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.s   9
      IL_0008:  newarr     [System.Runtime]System.String
      IL_000d:  ldc.i4.1
      IL_000e:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__137'

    .method assembly hidebysig instance void 
            '<<Main>$>b__139'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.2
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  ldc.i4.0
      IL_000d:  callvirt   instance void [System.Runtime]System.Array::CopyTo([System.Runtime]System.Array,
                                                                              int32)
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__139'

    .method assembly hidebysig instance void 
            '<<Main>$>b__140'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  call       void [System.Runtime]System.Array::Clear([System.Runtime]System.Array,
                                                                    int32,
                                                                    int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__140'

    .method assembly hidebysig instance void 
            '<<Main>$>b__141'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.m1
      IL_0007:  call       void [System.Runtime]System.Array::Resize<int32>(!!0[]&,
                                                                            int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__141'

    .method assembly hidebysig instance void 
            '<<Main>$>b__142'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  call       void [System.Runtime]System.Array::Sort<int32>(!!0[],
                                                                          int32,
                                                                          int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__142'

    .method assembly hidebysig instance void 
            '<<Main>$>b__144'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__0_248'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_248'(int32,
                                                                             int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                           native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Comparison`1<int32> Program/'<>c'::'<>9__0_248'
      IL_0025:  call       void [System.Runtime]System.Array::Sort<int32>(!!0[],
                                                                          [System.Runtime]System.Comparison`1<!!0>)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__144'

    .method assembly hidebysig instance void 
            '<<Main>$>b__145'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldstr      "x"
      IL_000b:  ldc.i4.0
      IL_000c:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__145'

    .method assembly hidebysig instance object 
            '<<Main>$>b__146'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.0
      IL_0008:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32,
                                                                                  int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__146'

    .method assembly hidebysig instance object 
            '<<Main>$>b__147'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.1
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__147'

    .method assembly hidebysig instance void 
            '<<Main>$>b__149'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.1
      IL_0007:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__149'

    .method assembly hidebysig instance void 
            '<<Main>$>b__150'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Clear()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__150'

    .method assembly hidebysig instance object 
            '<<Main>$>b__151'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.5
      IL_0007:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<int32>::get_Item(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__151'

    .method assembly hidebysig instance object 
            '<<Main>$>b__152'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.3
      IL_0007:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<int32>::get_Item(int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__152'

    .method assembly hidebysig instance object 
            '<<Main>$>b__155'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  callvirt   instance [System.Collections]System.Collections.Generic.List`1<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetRange(int32,
                                                                                                                                                                     int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__155'

    .method assembly hidebysig instance object 
            '<<Main>$>b__156'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.m1
      IL_0007:  ldc.i4.1
      IL_0008:  callvirt   instance [System.Collections]System.Collections.Generic.List`1<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetRange(int32,
                                                                                                                                                                     int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__156'

    .method assembly hidebysig instance object 
            '<<Main>$>b__157'() cil managed
    {
      // Code size       21 (0x15)
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.1
      IL_0007:  dup
      IL_0008:  stloc.0
      IL_0009:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::set_Capacity(int32)
      IL_000e:  ldloc.0
      IL_000f:  box        [System.Runtime]System.Int32
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__157'

    .method assembly hidebysig instance object 
            '<<Main>$>b__158'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.s   9
      IL_0009:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::IndexOf(!0,
                                                                                                                int32)
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__158'

    .method assembly hidebysig instance object 
            '<<Main>$>b__159'() cil managed
    {
      // Code size       50 (0x32)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_249'
      IL_000d:  dup
      IL_000e:  brtrue.s   IL_0027

      IL_0010:  pop
      IL_0011:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0016:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_249'(int32)
      IL_001c:  newobj     instance void [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                          native int)
      IL_0021:  dup
      IL_0022:  stsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_249'
      IL_0027:  callvirt   instance int32 [System.Collections]System.Collections.Generic.List`1<int32>::FindIndex(int32,
                                                                                                                  [System.Runtime]System.Predicate`1<!0>)
      IL_002c:  box        [System.Runtime]System.Int32
      IL_0031:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__159'

    .method assembly hidebysig instance object 
            '<<Main>$>b__160'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldnull
      IL_0007:  callvirt   instance [System.Collections]System.Collections.Generic.List`1<!0> [System.Collections]System.Collections.Generic.List`1<int32>::FindAll([System.Runtime]System.Predicate`1<!0>)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__160'

    .method assembly hidebysig instance void 
            '<<Main>$>b__161'() cil managed
    {
      // Code size       15 (0xf)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldc.i4.1
      IL_0009:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Insert(int32,
                                                                                                              !0)
      IL_000e:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__161'

    .method assembly hidebysig instance void 
            '<<Main>$>b__162'() cil managed
    {
      // Code size       20 (0x14)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.s   9
      IL_0008:  ldarg.0
      IL_0009:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_000e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::InsertRange(int32,
                                                                                                                   [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__162'

    .method assembly hidebysig instance void 
            '<<Main>$>b__163'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.s   9
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::RemoveAt(int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__163'

    .method assembly hidebysig instance void 
            '<<Main>$>b__164'() cil managed
    {
      // Code size       14 (0xe)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.2
      IL_0007:  ldc.i4.5
      IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::RemoveRange(int32,
                                                                                                                   int32)
      IL_000d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__164'

    .method assembly hidebysig instance void 
            '<<Main>$>b__165'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldc.i4.1
      IL_0007:  newarr     [System.Runtime]System.Int32
      IL_000c:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::CopyTo(!0[])
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__165'

    .method assembly hidebysig instance void 
            '<<Main>$>b__166'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldstr      "x"
      IL_000b:  callvirt   instance int32 [System.Runtime]System.Collections.IList::Add(object)
      IL_0010:  pop
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__166'

    .method assembly hidebysig instance void 
            '<<Main>$>b__167'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  callvirt   instance [System.Runtime]System.Collections.ObjectModel.ReadOnlyCollection`1<!0> [System.Collections]System.Collections.Generic.List`1<int32>::AsReadOnly()
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<int32>::Add(!0)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__167'

    .method assembly hidebysig instance void 
            '<<Main>$>b__168'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  4
      .locals init ([System.Runtime]System.Action`1<int32> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [System.Runtime]System.Action`1<int32> Program/'<>c__DisplayClass0_0'::'<>9__250'
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0025

      IL_000f:  pop
      IL_0010:  ldarg.0
      IL_0011:  ldarg.0
      IL_0012:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__250'(int32)
      IL_0018:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                       native int)
      IL_001d:  dup
      IL_001e:  stloc.0
      IL_001f:  stfld      [System.Runtime]System.Action`1<int32> Program/'<>c__DisplayClass0_0'::'<>9__250'
      IL_0024:  ldloc.0
      IL_0025:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::ForEach([System.Runtime]System.Action`1<!0>)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__168'

    .method assembly hidebysig instance void 
            '<<Main>$>b__250'(int32 n) cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__250'

    .method assembly hidebysig instance object 
            '<<Main>$>b__170'() cil managed
    {
      // Code size       22 (0x16)
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor()
      IL_0005:  ldarg.0
      IL_0006:  ldfld      string Program/'<>c__DisplayClass0_0'::none
      IL_000b:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Item(!0)
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__170'

    .method assembly hidebysig instance object 
            '<<Main>$>b__193'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          int32)
      IL_000c:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__193'

    .method assembly hidebysig instance object 
            '<<Main>$>b__194'() cil managed
    {
      // Code size       48 (0x30)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_251'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_251'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_251'
      IL_0025:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                 [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  box        [System.Runtime]System.Int32
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__194'

    .method assembly hidebysig instance object 
            '<<Main>$>b__195'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__195'

    .method assembly hidebysig instance object 
            '<<Main>$>b__196'() cil managed
    {
      // Code size       48 (0x30)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_252'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_252'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_252'
      IL_0025:  call       !!0 [System.Linq]System.Linq.Enumerable::Single<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                  [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  box        [System.Runtime]System.Int32
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__196'

    .method assembly hidebysig instance object 
            '<<Main>$>b__197'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          int32)
      IL_000c:  call       int32 [System.Linq]System.Linq.Enumerable::Max([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__197'

    .method assembly hidebysig instance object 
            '<<Main>$>b__198'() cil managed
    {
      // Code size       23 (0x17)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Take<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          int32)
      IL_000c:  call       float64 [System.Linq]System.Linq.Enumerable::Average([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0011:  box        [System.Runtime]System.Double
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__198'

    .method assembly hidebysig instance object 
            '<<Main>$>b__199'() cil managed
    {
      // Code size       19 (0x13)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.s   9
      IL_0008:  call       !!0 [System.Linq]System.Linq.Enumerable::ElementAt<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     int32)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__199'

    .method assembly hidebysig instance object 
            '<<Main>$>b__200'() cil managed
    {
      // Code size       55 (0x37)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_253'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_253'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                          native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_253'
      IL_0025:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                           [System.Runtime]System.Func`2<!!0,bool>)
      IL_002a:  ldc.i4.s   9
      IL_002c:  call       !!0 [System.Linq]System.Linq.Enumerable::ElementAt<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     int32)
      IL_0031:  box        [System.Runtime]System.Int32
      IL_0036:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__200'

    .method assembly hidebysig instance object 
            '<<Main>$>b__201'() cil managed
    {
      // Code size       43 (0x2b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_254'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_254'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,int32>::.ctor(object,
                                                                                           native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,int32> Program/'<>c'::'<>9__0_254'
      IL_0025:  call       [System.Collections]System.Collections.Generic.Dictionary`2<!!1,!!0> [System.Linq]System.Linq.Enumerable::ToDictionary<int32,int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                               [System.Runtime]System.Func`2<!!0,!!1>)
      IL_002a:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__201'

    .method assembly hidebysig instance object 
            '<<Main>$>b__202'() cil managed
    {
      // Code size       30 (0x1e)
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.0
      IL_0009:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_000e:  stelem.i4
      IL_000f:  dup
      IL_0010:  ldc.i4.1
      IL_0011:  ldc.i4.1
      IL_0012:  stelem.i4
      IL_0013:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0018:  box        [System.Runtime]System.Int32
      IL_001d:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__202'

    .method assembly hidebysig instance object 
            '<<Main>$>b__205'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<string>([System.Runtime]System.Collections.IEnumerable)
      IL_000b:  call       !!0 [System.Linq]System.Linq.Enumerable::First<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__205'

    .method assembly hidebysig instance object 
            '<<Main>$>b__206'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0[]> [System.Linq]System.Linq.Enumerable::Chunk<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                             int32)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__206'

    .method assembly hidebysig instance object 
            '<<Main>$>b__208'() cil managed
    {
      // Code size       48 (0x30)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
      IL_0006:  ldsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__0_256'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_256'(int32)
      IL_001a:  newobj     instance void [System.Runtime]System.Func`2<int32,object>::.ctor(object,
                                                                                            native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__0_256'
      IL_0025:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderBy<int32,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                         [System.Runtime]System.Func`2<!!0,!!1>)
      IL_002a:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_002f:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__208'

    .method assembly hidebysig instance void 
            '<<Main>$>b__211'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldstr      "zero"
      IL_000b:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfZero<int32>(!!0,
                                                                                                       string)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__211'

    .method assembly hidebysig instance void 
            '<<Main>$>b__212'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::minus
      IL_0006:  ldstr      "minus"
      IL_000b:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfNegative<int32>(!!0,
                                                                                                           string)
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__212'

    .method assembly hidebysig instance void 
            '<<Main>$>b__214'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldc.i4.0
      IL_0007:  ldstr      "zero"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfEqual<int32>(!!0,
                                                                                                        !!0,
                                                                                                        string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__214'

    .method assembly hidebysig instance void 
            '<<Main>$>b__215'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldc.i4.1
      IL_0007:  ldstr      "zero"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfNotEqual<int32>(!!0,
                                                                                                           !!0,
                                                                                                           string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__215'

    .method assembly hidebysig instance void 
            '<<Main>$>b__216'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  ldc.i4.1
      IL_0007:  ldstr      "large"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfGreaterThan<int32>(!!0,
                                                                                                              !!0,
                                                                                                              string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__216'

    .method assembly hidebysig instance void 
            '<<Main>$>b__217'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::large
      IL_0006:  ldc.i4.1
      IL_0007:  ldstr      "large"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfGreaterThanOrEqual<int32>(!!0,
                                                                                                                     !!0,
                                                                                                                     string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__217'

    .method assembly hidebysig instance void 
            '<<Main>$>b__218'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldc.i4.1
      IL_0007:  ldstr      "zero"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfLessThan<int32>(!!0,
                                                                                                           !!0,
                                                                                                           string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__218'

    .method assembly hidebysig instance void 
            '<<Main>$>b__219'() cil managed
    {
      // Code size       18 (0x12)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Program/'<>c__DisplayClass0_0'::zero
      IL_0006:  ldc.i4.1
      IL_0007:  ldstr      "zero"
      IL_000c:  call       void [System.Runtime]System.ArgumentOutOfRangeException::ThrowIfLessThanOrEqual<int32>(!!0,
                                                                                                                  !!0,
                                                                                                                  string)
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__219'

    .method assembly hidebysig instance void 
            '<<Main>$>b__220'() cil managed
    {
      // Code size       13 (0xd)
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0007:  call       void [System.Runtime]System.ObjectDisposedException::ThrowIf(bool,
                                                                                        object)
      IL_000c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__220'

    .method assembly hidebysig instance void 
            '<<Main>$>b__225'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__225'

    .method assembly hidebysig instance void 
            '<<Main>$>b__226'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      string Program/'<>c__DisplayClass0_0'::text
      IL_0006:  call       void [System.Threading]System.Threading.Monitor::Pulse(object)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__226'

    .method assembly hidebysig instance void 
            '<<Main>$>b__227'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      object Program/'<>c__DisplayClass0_0'::nothing
      IL_0006:  call       void [System.Threading]System.Threading.Monitor::Enter(object)
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__227'

    .method assembly hidebysig instance void 
            '<<Main>$>b__244'() cil managed
    {
      // Code size       44 (0x2c)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     string Program/'<>c__DisplayClass0_0'::none
      IL_0006:  ldsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__0_262'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance string Program/'<>c'::'<<Main>$>b__0_262'()
      IL_001a:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                      native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__0_262'
      IL_0025:  call       !!0 [System.Threading]System.Threading.LazyInitializer::EnsureInitialized<string>(!!0&,
                                                                                                             [System.Runtime]System.Func`1<!!0>)
      IL_002a:  pop
      IL_002b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__244'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Lazy`1<int32> lazy
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance int32 
            '<<Main>$>b__261'() cil managed
    {
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Lazy`1<int32> Program/'<>c__DisplayClass0_1'::lazy
      IL_0006:  callvirt   instance !0 [System.Runtime]System.Lazy`1<int32>::get_Value()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__261'

  } // end of class '<>c__DisplayClass0_1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Action action
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass0_2'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__263'() cil managed
    {
      // Code size       17 (0x11)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_2'::action
      IL_0006:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000b:  ldstr      "done"
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_2'::'<<Main>$>b__263'

  } // end of class '<>c__DisplayClass0_2'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    // Code size       7703 (0x1e17)
    .maxstack  4
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             int32 V_1,
             [System.Runtime]System.Span`1<int32> V_2)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stfld      int32 Program/'<>c__DisplayClass0_0'::zero
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.m1
    IL_000f:  stfld      int32 Program/'<>c__DisplayClass0_0'::minus
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4     0x7fffffff
    IL_001a:  stfld      int32 Program/'<>c__DisplayClass0_0'::large
    IL_001f:  ldloc.0
    IL_0020:  ldstr      "hello"
    IL_0025:  stfld      string Program/'<>c__DisplayClass0_0'::text
    IL_002a:  ldloc.0
    IL_002b:  ldnull
    IL_002c:  stfld      string Program/'<>c__DisplayClass0_0'::none
    IL_0031:  ldloc.0
    IL_0032:  ldc.i4.5
    IL_0033:  box        [System.Runtime]System.Int32
    IL_0038:  stfld      object Program/'<>c__DisplayClass0_0'::number
    IL_003d:  ldloc.0
    IL_003e:  ldstr      "five"
    IL_0043:  stfld      object Program/'<>c__DisplayClass0_0'::word
    IL_0048:  ldloc.0
    IL_0049:  ldnull
    IL_004a:  stfld      object Program/'<>c__DisplayClass0_0'::nothing
    IL_004f:  ldloc.0
    IL_0050:  ldc.i4.3
    IL_0051:  newarr     [System.Runtime]System.Int32
    IL_0056:  dup
    IL_0057:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_005c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0061:  stfld      int32[] Program/'<>c__DisplayClass0_0'::'array'
    IL_0066:  ldloc.0
    IL_0067:  ldc.i4.3
    IL_0068:  stloc.1
    IL_0069:  ldloc.1
    IL_006a:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor(int32)
    IL_006f:  dup
    IL_0070:  ldloc.1
    IL_0071:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<int32>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                 int32)
    IL_0076:  dup
    IL_0077:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<int32>([System.Collections]System.Collections.Generic.List`1<!!0>)
    IL_007c:  stloc.2
    IL_007d:  ldloca.s   V_2
    IL_007f:  ldc.i4.0
    IL_0080:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0085:  ldc.i4.1
    IL_0086:  stind.i4
    IL_0087:  ldloca.s   V_2
    IL_0089:  ldc.i4.1
    IL_008a:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_008f:  ldc.i4.2
    IL_0090:  stind.i4
    IL_0091:  ldloca.s   V_2
    IL_0093:  ldc.i4.2
    IL_0094:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0099:  ldc.i4.3
    IL_009a:  stind.i4
    IL_009b:  stfld      [System.Collections]System.Collections.Generic.List`1<int32> Program/'<>c__DisplayClass0_0'::list
    IL_00a0:  ldloc.0
    IL_00a1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_00a7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ac:  ldc.i4.s   19
    IL_00ae:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_00b3:  ldloc.0
    IL_00b4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_00ba:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00bf:  ldc.i4.s   20
    IL_00c1:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_00c6:  ldloc.0
    IL_00c7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_00cd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00d2:  ldc.i4.s   21
    IL_00d4:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_00d9:  ldloc.0
    IL_00da:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_00e0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00e5:  ldc.i4.s   22
    IL_00e7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_00ec:  ldloc.0
    IL_00ed:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_00f3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00f8:  ldc.i4.s   23
    IL_00fa:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_00ff:  ldloc.0
    IL_0100:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_0106:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010b:  ldc.i4.s   24
    IL_010d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0112:  ldloc.0
    IL_0113:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_0119:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_011e:  ldc.i4.s   25
    IL_0120:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0125:  ldloc.0
    IL_0126:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__7'()
    IL_012c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0131:  ldc.i4.s   26
    IL_0133:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0138:  ldloc.0
    IL_0139:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__8'()
    IL_013f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0144:  ldc.i4.s   27
    IL_0146:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_014b:  ldloc.0
    IL_014c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__9'()
    IL_0152:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0157:  ldc.i4.s   28
    IL_0159:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_015e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_0163:  dup
    IL_0164:  brtrue.s   IL_017d

    IL_0166:  pop
    IL_0167:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_016c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_10'()
    IL_0172:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0177:  dup
    IL_0178:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_10'
    IL_017d:  ldc.i4.s   29
    IL_017f:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0184:  ldloc.0
    IL_0185:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__11'()
    IL_018b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0190:  ldc.i4.s   30
    IL_0192:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0197:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_019c:  dup
    IL_019d:  brtrue.s   IL_01b6

    IL_019f:  pop
    IL_01a0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01a5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_12'()
    IL_01ab:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01b0:  dup
    IL_01b1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_12'
    IL_01b6:  ldc.i4.s   31
    IL_01b8:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_01bd:  ldloc.0
    IL_01be:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__13'()
    IL_01c4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01c9:  ldc.i4.s   32
    IL_01cb:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_01d0:  ldloc.0
    IL_01d1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__14'()
    IL_01d7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01dc:  ldc.i4.s   33
    IL_01de:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_01e3:  ldloc.0
    IL_01e4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__15'()
    IL_01ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01ef:  ldc.i4.s   34
    IL_01f1:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_01f6:  ldloc.0
    IL_01f7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__16'()
    IL_01fd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0202:  ldc.i4.s   35
    IL_0204:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0209:  ldloc.0
    IL_020a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__17'()
    IL_0210:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0215:  ldc.i4.s   36
    IL_0217:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_021c:  ldloc.0
    IL_021d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__18'()
    IL_0223:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0228:  ldc.i4.s   37
    IL_022a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_022f:  ldloc.0
    IL_0230:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__19'()
    IL_0236:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023b:  ldc.i4.s   38
    IL_023d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0242:  ldloc.0
    IL_0243:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__20'()
    IL_0249:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_024e:  ldc.i4.s   39
    IL_0250:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0255:  ldloc.0
    IL_0256:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__21'()
    IL_025c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0261:  ldc.i4.s   40
    IL_0263:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0268:  ldloc.0
    IL_0269:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__22'()
    IL_026f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0274:  ldc.i4.s   41
    IL_0276:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_027b:  ldloc.0
    IL_027c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__23'()
    IL_0282:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0287:  ldc.i4.s   42
    IL_0289:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_028e:  ldloc.0
    IL_028f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__24'()
    IL_0295:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_029a:  ldc.i4.s   43
    IL_029c:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_02a1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_02a6:  dup
    IL_02a7:  brtrue.s   IL_02c0

    IL_02a9:  pop
    IL_02aa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02af:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_25'()
    IL_02b5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02ba:  dup
    IL_02bb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_25'
    IL_02c0:  ldc.i4.s   44
    IL_02c2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_02c7:  ldloc.0
    IL_02c8:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__26'()
    IL_02ce:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02d3:  ldc.i4.s   45
    IL_02d5:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_02da:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_02df:  dup
    IL_02e0:  brtrue.s   IL_02f9

    IL_02e2:  pop
    IL_02e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02e8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_27'()
    IL_02ee:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02f3:  dup
    IL_02f4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_27'
    IL_02f9:  ldc.i4.s   46
    IL_02fb:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0300:  ldloc.0
    IL_0301:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__28'()
    IL_0307:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_030c:  ldc.i4.s   48
    IL_030e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0313:  ldloc.0
    IL_0314:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__29'()
    IL_031a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_031f:  ldc.i4.s   49
    IL_0321:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0326:  ldloc.0
    IL_0327:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__30'()
    IL_032d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0332:  ldc.i4.s   50
    IL_0334:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0339:  ldloc.0
    IL_033a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__31'()
    IL_0340:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0345:  ldc.i4.s   51
    IL_0347:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_034c:  ldloc.0
    IL_034d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__32'()
    IL_0353:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0358:  ldc.i4.s   52
    IL_035a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_035f:  ldloc.0
    IL_0360:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__33'()
    IL_0366:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_036b:  ldc.i4.s   53
    IL_036d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0372:  ldloc.0
    IL_0373:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__34'()
    IL_0379:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_037e:  ldc.i4.s   54
    IL_0380:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0385:  ldloc.0
    IL_0386:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__35'()
    IL_038c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0391:  ldc.i4.s   55
    IL_0393:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0398:  ldloc.0
    IL_0399:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__36'()
    IL_039f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03a4:  ldc.i4.s   56
    IL_03a6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_03ab:  ldloc.0
    IL_03ac:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__37'()
    IL_03b2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03b7:  ldc.i4.s   57
    IL_03b9:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_03be:  ldloc.0
    IL_03bf:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__38'()
    IL_03c5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03ca:  ldc.i4.s   58
    IL_03cc:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_03d1:  ldloc.0
    IL_03d2:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__39'()
    IL_03d8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03dd:  ldc.i4.s   59
    IL_03df:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_03e4:  ldloc.0
    IL_03e5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__40'()
    IL_03eb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03f0:  ldc.i4.s   60
    IL_03f2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_03f7:  ldloc.0
    IL_03f8:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__41'()
    IL_03fe:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0403:  ldc.i4.s   61
    IL_0405:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_040a:  ldloc.0
    IL_040b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__42'()
    IL_0411:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0416:  ldc.i4.s   62
    IL_0418:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_041d:  ldloc.0
    IL_041e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__43'()
    IL_0424:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0429:  ldc.i4.s   63
    IL_042b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0430:  ldloc.0
    IL_0431:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__44'()
    IL_0437:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_043c:  ldc.i4.s   64
    IL_043e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0443:  ldloc.0
    IL_0444:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__45'()
    IL_044a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_044f:  ldc.i4.s   65
    IL_0451:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0456:  ldloc.0
    IL_0457:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__46'()
    IL_045d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0462:  ldc.i4.s   66
    IL_0464:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0469:  ldloc.0
    IL_046a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__47'()
    IL_0470:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0475:  ldc.i4.s   67
    IL_0477:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_047c:  ldloc.0
    IL_047d:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__48'()
    IL_0483:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0488:  ldc.i4.s   68
    IL_048a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_048f:  ldloc.0
    IL_0490:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__49'()
    IL_0496:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_049b:  ldc.i4.s   69
    IL_049d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_04a2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_04a7:  dup
    IL_04a8:  brtrue.s   IL_04c1

    IL_04aa:  pop
    IL_04ab:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04b0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_50'()
    IL_04b6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04bb:  dup
    IL_04bc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_50'
    IL_04c1:  ldc.i4.s   70
    IL_04c3:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_04c8:  ldloc.0
    IL_04c9:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__51'()
    IL_04cf:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04d4:  ldc.i4.s   71
    IL_04d6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_04db:  ldloc.0
    IL_04dc:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__52'()
    IL_04e2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04e7:  ldc.i4.s   72
    IL_04e9:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_04ee:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_53'
    IL_04f3:  dup
    IL_04f4:  brtrue.s   IL_050d

    IL_04f6:  pop
    IL_04f7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04fc:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_53'()
    IL_0502:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0507:  dup
    IL_0508:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_53'
    IL_050d:  ldc.i4.s   73
    IL_050f:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0514:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_0519:  dup
    IL_051a:  brtrue.s   IL_0533

    IL_051c:  pop
    IL_051d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0522:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_54'()
    IL_0528:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_052d:  dup
    IL_052e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_54'
    IL_0533:  ldc.i4.s   74
    IL_0535:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_053a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_55'
    IL_053f:  dup
    IL_0540:  brtrue.s   IL_0559

    IL_0542:  pop
    IL_0543:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0548:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_55'()
    IL_054e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0553:  dup
    IL_0554:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_55'
    IL_0559:  ldc.i4.s   75
    IL_055b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0560:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_0565:  dup
    IL_0566:  brtrue.s   IL_057f

    IL_0568:  pop
    IL_0569:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_056e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_56'()
    IL_0574:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0579:  dup
    IL_057a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_56'
    IL_057f:  ldc.i4.s   76
    IL_0581:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0586:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_058b:  dup
    IL_058c:  brtrue.s   IL_05a5

    IL_058e:  pop
    IL_058f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0594:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_57'()
    IL_059a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_059f:  dup
    IL_05a0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_57'
    IL_05a5:  ldc.i4.s   77
    IL_05a7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_05ac:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_05b1:  dup
    IL_05b2:  brtrue.s   IL_05cb

    IL_05b4:  pop
    IL_05b5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05ba:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_58'()
    IL_05c0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05c5:  dup
    IL_05c6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_58'
    IL_05cb:  ldc.i4.s   78
    IL_05cd:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_05d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_05d7:  dup
    IL_05d8:  brtrue.s   IL_05f1

    IL_05da:  pop
    IL_05db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05e0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_59'()
    IL_05e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05eb:  dup
    IL_05ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_59'
    IL_05f1:  ldc.i4.s   79
    IL_05f3:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_05f8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_05fd:  dup
    IL_05fe:  brtrue.s   IL_0617

    IL_0600:  pop
    IL_0601:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0606:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_60'()
    IL_060c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0611:  dup
    IL_0612:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_60'
    IL_0617:  ldc.i4.s   80
    IL_0619:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_061e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_0623:  dup
    IL_0624:  brtrue.s   IL_063d

    IL_0626:  pop
    IL_0627:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_062c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_61'()
    IL_0632:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0637:  dup
    IL_0638:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_61'
    IL_063d:  ldc.i4.s   81
    IL_063f:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0644:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_0649:  dup
    IL_064a:  brtrue.s   IL_0663

    IL_064c:  pop
    IL_064d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0652:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_62'()
    IL_0658:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_065d:  dup
    IL_065e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_62'
    IL_0663:  ldc.i4.s   82
    IL_0665:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_066a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_066f:  dup
    IL_0670:  brtrue.s   IL_0689

    IL_0672:  pop
    IL_0673:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0678:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_63'()
    IL_067e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0683:  dup
    IL_0684:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_63'
    IL_0689:  ldc.i4.s   83
    IL_068b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0690:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_0695:  dup
    IL_0696:  brtrue.s   IL_06af

    IL_0698:  pop
    IL_0699:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_069e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_64'()
    IL_06a4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06a9:  dup
    IL_06aa:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_64'
    IL_06af:  ldc.i4.s   84
    IL_06b1:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_06b6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_06bb:  dup
    IL_06bc:  brtrue.s   IL_06d5

    IL_06be:  pop
    IL_06bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06c4:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_65'()
    IL_06ca:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06cf:  dup
    IL_06d0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_65'
    IL_06d5:  ldc.i4.s   85
    IL_06d7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_06dc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_66'
    IL_06e1:  dup
    IL_06e2:  brtrue.s   IL_06fb

    IL_06e4:  pop
    IL_06e5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06ea:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_66'()
    IL_06f0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_06f5:  dup
    IL_06f6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_66'
    IL_06fb:  ldc.i4.s   86
    IL_06fd:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0702:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_0707:  dup
    IL_0708:  brtrue.s   IL_0721

    IL_070a:  pop
    IL_070b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0710:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_67'()
    IL_0716:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_071b:  dup
    IL_071c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_67'
    IL_0721:  ldc.i4.s   87
    IL_0723:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0728:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_68'
    IL_072d:  dup
    IL_072e:  brtrue.s   IL_0747

    IL_0730:  pop
    IL_0731:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0736:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_68'()
    IL_073c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0741:  dup
    IL_0742:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_68'
    IL_0747:  ldc.i4.s   88
    IL_0749:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_074e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_69'
    IL_0753:  dup
    IL_0754:  brtrue.s   IL_076d

    IL_0756:  pop
    IL_0757:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_075c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_69'()
    IL_0762:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0767:  dup
    IL_0768:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_69'
    IL_076d:  ldc.i4.s   89
    IL_076f:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0774:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_70'
    IL_0779:  dup
    IL_077a:  brtrue.s   IL_0793

    IL_077c:  pop
    IL_077d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0782:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_70'()
    IL_0788:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_078d:  dup
    IL_078e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_70'
    IL_0793:  ldc.i4.s   91
    IL_0795:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_079a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_71'
    IL_079f:  dup
    IL_07a0:  brtrue.s   IL_07b9

    IL_07a2:  pop
    IL_07a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07a8:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_71'()
    IL_07ae:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07b3:  dup
    IL_07b4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_71'
    IL_07b9:  ldc.i4.s   92
    IL_07bb:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_07c0:  ldloc.0
    IL_07c1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__72'()
    IL_07c7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07cc:  ldc.i4.s   93
    IL_07ce:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_07d3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_73'
    IL_07d8:  dup
    IL_07d9:  brtrue.s   IL_07f2

    IL_07db:  pop
    IL_07dc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07e1:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_73'()
    IL_07e7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_07ec:  dup
    IL_07ed:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_73'
    IL_07f2:  ldc.i4.s   94
    IL_07f4:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_07f9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_74'
    IL_07fe:  dup
    IL_07ff:  brtrue.s   IL_0818

    IL_0801:  pop
    IL_0802:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0807:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_74'()
    IL_080d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0812:  dup
    IL_0813:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_74'
    IL_0818:  ldc.i4.s   95
    IL_081a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_081f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_75'
    IL_0824:  dup
    IL_0825:  brtrue.s   IL_083e

    IL_0827:  pop
    IL_0828:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_082d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_75'()
    IL_0833:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0838:  dup
    IL_0839:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_75'
    IL_083e:  ldc.i4.s   96
    IL_0840:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0845:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_084a:  dup
    IL_084b:  brtrue.s   IL_0864

    IL_084d:  pop
    IL_084e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0853:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_76'()
    IL_0859:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_085e:  dup
    IL_085f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_76'
    IL_0864:  ldc.i4.s   97
    IL_0866:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_086b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_0870:  dup
    IL_0871:  brtrue.s   IL_088a

    IL_0873:  pop
    IL_0874:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0879:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_77'()
    IL_087f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0884:  dup
    IL_0885:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_77'
    IL_088a:  ldc.i4.s   98
    IL_088c:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0891:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_0896:  dup
    IL_0897:  brtrue.s   IL_08b0

    IL_0899:  pop
    IL_089a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_089f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_78'()
    IL_08a5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08aa:  dup
    IL_08ab:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_78'
    IL_08b0:  ldc.i4.s   99
    IL_08b2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_08b7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_79'
    IL_08bc:  dup
    IL_08bd:  brtrue.s   IL_08d6

    IL_08bf:  pop
    IL_08c0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08c5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_79'()
    IL_08cb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08d0:  dup
    IL_08d1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_79'
    IL_08d6:  ldc.i4.s   100
    IL_08d8:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_08dd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_80'
    IL_08e2:  dup
    IL_08e3:  brtrue.s   IL_08fc

    IL_08e5:  pop
    IL_08e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08eb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_80'()
    IL_08f1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_08f6:  dup
    IL_08f7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_80'
    IL_08fc:  ldc.i4.s   101
    IL_08fe:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0903:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0908:  dup
    IL_0909:  brtrue.s   IL_0922

    IL_090b:  pop
    IL_090c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0911:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_81'()
    IL_0917:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_091c:  dup
    IL_091d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_81'
    IL_0922:  ldc.i4.s   102
    IL_0924:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0929:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_092e:  dup
    IL_092f:  brtrue.s   IL_0948

    IL_0931:  pop
    IL_0932:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0937:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_82'()
    IL_093d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0942:  dup
    IL_0943:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_82'
    IL_0948:  ldc.i4.s   103
    IL_094a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_094f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_0954:  dup
    IL_0955:  brtrue.s   IL_096e

    IL_0957:  pop
    IL_0958:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_095d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_83'()
    IL_0963:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0968:  dup
    IL_0969:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_83'
    IL_096e:  ldc.i4.s   104
    IL_0970:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0975:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_097a:  dup
    IL_097b:  brtrue.s   IL_0994

    IL_097d:  pop
    IL_097e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0983:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_84'()
    IL_0989:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_098e:  dup
    IL_098f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_84'
    IL_0994:  ldc.i4.s   105
    IL_0996:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_099b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_09a0:  dup
    IL_09a1:  brtrue.s   IL_09ba

    IL_09a3:  pop
    IL_09a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09a9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_85'()
    IL_09af:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09b4:  dup
    IL_09b5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_85'
    IL_09ba:  ldc.i4.s   106
    IL_09bc:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_09c1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_86'
    IL_09c6:  dup
    IL_09c7:  brtrue.s   IL_09e0

    IL_09c9:  pop
    IL_09ca:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09cf:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_86'()
    IL_09d5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09da:  dup
    IL_09db:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_86'
    IL_09e0:  ldc.i4.s   107
    IL_09e2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_09e7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_87'
    IL_09ec:  dup
    IL_09ed:  brtrue.s   IL_0a06

    IL_09ef:  pop
    IL_09f0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_09f5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_87'()
    IL_09fb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a00:  dup
    IL_0a01:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_87'
    IL_0a06:  ldc.i4.s   108
    IL_0a08:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0a0d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_88'
    IL_0a12:  dup
    IL_0a13:  brtrue.s   IL_0a2c

    IL_0a15:  pop
    IL_0a16:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a1b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_88'()
    IL_0a21:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a26:  dup
    IL_0a27:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_88'
    IL_0a2c:  ldc.i4.s   109
    IL_0a2e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0a33:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_89'
    IL_0a38:  dup
    IL_0a39:  brtrue.s   IL_0a52

    IL_0a3b:  pop
    IL_0a3c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a41:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_89'()
    IL_0a47:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a4c:  dup
    IL_0a4d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_89'
    IL_0a52:  ldc.i4.s   110
    IL_0a54:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0a59:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_90'
    IL_0a5e:  dup
    IL_0a5f:  brtrue.s   IL_0a78

    IL_0a61:  pop
    IL_0a62:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0a67:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_90'()
    IL_0a6d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a72:  dup
    IL_0a73:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_90'
    IL_0a78:  ldc.i4.s   111
    IL_0a7a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0a7f:  ldloc.0
    IL_0a80:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__91'()
    IL_0a86:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0a8b:  ldc.i4.s   112
    IL_0a8d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0a92:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_92'
    IL_0a97:  dup
    IL_0a98:  brtrue.s   IL_0ab1

    IL_0a9a:  pop
    IL_0a9b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0aa0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_92'()
    IL_0aa6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0aab:  dup
    IL_0aac:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_92'
    IL_0ab1:  ldc.i4.s   113
    IL_0ab3:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ab8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_93'
    IL_0abd:  dup
    IL_0abe:  brtrue.s   IL_0ad7

    IL_0ac0:  pop
    IL_0ac1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ac6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_93'()
    IL_0acc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ad1:  dup
    IL_0ad2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_93'
    IL_0ad7:  ldc.i4.s   114
    IL_0ad9:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ade:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_94'
    IL_0ae3:  dup
    IL_0ae4:  brtrue.s   IL_0afd

    IL_0ae6:  pop
    IL_0ae7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0aec:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_94'()
    IL_0af2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0af7:  dup
    IL_0af8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_94'
    IL_0afd:  ldc.i4.s   115
    IL_0aff:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0b04:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_95'
    IL_0b09:  dup
    IL_0b0a:  brtrue.s   IL_0b23

    IL_0b0c:  pop
    IL_0b0d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b12:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_95'()
    IL_0b18:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b1d:  dup
    IL_0b1e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_95'
    IL_0b23:  ldc.i4.s   116
    IL_0b25:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0b2a:  ldloc.0
    IL_0b2b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__96'()
    IL_0b31:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b36:  ldc.i4.s   117
    IL_0b38:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0b3d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0b42:  dup
    IL_0b43:  brtrue.s   IL_0b5c

    IL_0b45:  pop
    IL_0b46:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b4b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_97'()
    IL_0b51:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b56:  dup
    IL_0b57:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_97'
    IL_0b5c:  ldc.i4.s   118
    IL_0b5e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0b63:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0b68:  dup
    IL_0b69:  brtrue.s   IL_0b82

    IL_0b6b:  pop
    IL_0b6c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b71:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_98'()
    IL_0b77:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b7c:  dup
    IL_0b7d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_98'
    IL_0b82:  ldc.i4.s   119
    IL_0b84:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0b89:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0b8e:  dup
    IL_0b8f:  brtrue.s   IL_0ba8

    IL_0b91:  pop
    IL_0b92:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0b97:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_99'()
    IL_0b9d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ba2:  dup
    IL_0ba3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_99'
    IL_0ba8:  ldc.i4.s   120
    IL_0baa:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0baf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0bb4:  dup
    IL_0bb5:  brtrue.s   IL_0bce

    IL_0bb7:  pop
    IL_0bb8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0bbd:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_100'()
    IL_0bc3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bc8:  dup
    IL_0bc9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_100'
    IL_0bce:  ldc.i4.s   121
    IL_0bd0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0bd5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0bda:  dup
    IL_0bdb:  brtrue.s   IL_0bf4

    IL_0bdd:  pop
    IL_0bde:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0be3:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_101'()
    IL_0be9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bee:  dup
    IL_0bef:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_101'
    IL_0bf4:  ldc.i4.s   122
    IL_0bf6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0bfb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0c00:  dup
    IL_0c01:  brtrue.s   IL_0c1a

    IL_0c03:  pop
    IL_0c04:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c09:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_102'()
    IL_0c0f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c14:  dup
    IL_0c15:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_102'
    IL_0c1a:  ldc.i4.s   123
    IL_0c1c:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0c21:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0c26:  dup
    IL_0c27:  brtrue.s   IL_0c40

    IL_0c29:  pop
    IL_0c2a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c2f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_103'()
    IL_0c35:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c3a:  dup
    IL_0c3b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_103'
    IL_0c40:  ldc.i4.s   124
    IL_0c42:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0c47:  ldloc.0
    IL_0c48:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__104'()
    IL_0c4e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c53:  ldc.i4.s   125
    IL_0c55:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0c5a:  ldloc.0
    IL_0c5b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__105'()
    IL_0c61:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c66:  ldc.i4.s   126
    IL_0c68:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0c6d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0c72:  dup
    IL_0c73:  brtrue.s   IL_0c8c

    IL_0c75:  pop
    IL_0c76:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0c7b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_106'()
    IL_0c81:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0c86:  dup
    IL_0c87:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_106'
    IL_0c8c:  ldc.i4.s   127
    IL_0c8e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0c93:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0c98:  dup
    IL_0c99:  brtrue.s   IL_0cb2

    IL_0c9b:  pop
    IL_0c9c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0ca1:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_107'()
    IL_0ca7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cac:  dup
    IL_0cad:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_107'
    IL_0cb2:  ldc.i4     0x80
    IL_0cb7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0cbc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0cc1:  dup
    IL_0cc2:  brtrue.s   IL_0cdb

    IL_0cc4:  pop
    IL_0cc5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0cca:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_108'()
    IL_0cd0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cd5:  dup
    IL_0cd6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_108'
    IL_0cdb:  ldc.i4     0x81
    IL_0ce0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ce5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0cea:  dup
    IL_0ceb:  brtrue.s   IL_0d04

    IL_0ced:  pop
    IL_0cee:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0cf3:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_109'()
    IL_0cf9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0cfe:  dup
    IL_0cff:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_109'
    IL_0d04:  ldc.i4     0x82
    IL_0d09:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0d0e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0d13:  dup
    IL_0d14:  brtrue.s   IL_0d2d

    IL_0d16:  pop
    IL_0d17:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0d1c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_110'()
    IL_0d22:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d27:  dup
    IL_0d28:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_110'
    IL_0d2d:  ldc.i4     0x83
    IL_0d32:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0d37:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_111'
    IL_0d3c:  dup
    IL_0d3d:  brtrue.s   IL_0d56

    IL_0d3f:  pop
    IL_0d40:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0d45:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_111'()
    IL_0d4b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d50:  dup
    IL_0d51:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_111'
    IL_0d56:  ldc.i4     0x84
    IL_0d5b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0d60:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_112'
    IL_0d65:  dup
    IL_0d66:  brtrue.s   IL_0d7f

    IL_0d68:  pop
    IL_0d69:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0d6e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_112'()
    IL_0d74:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0d79:  dup
    IL_0d7a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_112'
    IL_0d7f:  ldc.i4     0x85
    IL_0d84:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0d89:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_113'
    IL_0d8e:  dup
    IL_0d8f:  brtrue.s   IL_0da8

    IL_0d91:  pop
    IL_0d92:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0d97:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_113'()
    IL_0d9d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0da2:  dup
    IL_0da3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_113'
    IL_0da8:  ldc.i4     0x86
    IL_0dad:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0db2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_114'
    IL_0db7:  dup
    IL_0db8:  brtrue.s   IL_0dd1

    IL_0dba:  pop
    IL_0dbb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0dc0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_114'()
    IL_0dc6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0dcb:  dup
    IL_0dcc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_114'
    IL_0dd1:  ldc.i4     0x87
    IL_0dd6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ddb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_115'
    IL_0de0:  dup
    IL_0de1:  brtrue.s   IL_0dfa

    IL_0de3:  pop
    IL_0de4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0de9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_115'()
    IL_0def:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0df4:  dup
    IL_0df5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_115'
    IL_0dfa:  ldc.i4     0x88
    IL_0dff:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0e04:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_116'
    IL_0e09:  dup
    IL_0e0a:  brtrue.s   IL_0e23

    IL_0e0c:  pop
    IL_0e0d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e12:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_116'()
    IL_0e18:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e1d:  dup
    IL_0e1e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_116'
    IL_0e23:  ldc.i4     0x89
    IL_0e28:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0e2d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_117'
    IL_0e32:  dup
    IL_0e33:  brtrue.s   IL_0e4c

    IL_0e35:  pop
    IL_0e36:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e3b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_117'()
    IL_0e41:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e46:  dup
    IL_0e47:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_117'
    IL_0e4c:  ldc.i4     0x8a
    IL_0e51:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0e56:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_118'
    IL_0e5b:  dup
    IL_0e5c:  brtrue.s   IL_0e75

    IL_0e5e:  pop
    IL_0e5f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e64:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_118'()
    IL_0e6a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e6f:  dup
    IL_0e70:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_118'
    IL_0e75:  ldc.i4     0x8b
    IL_0e7a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0e7f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_0e84:  dup
    IL_0e85:  brtrue.s   IL_0e9e

    IL_0e87:  pop
    IL_0e88:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0e8d:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_119'()
    IL_0e93:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0e98:  dup
    IL_0e99:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_119'
    IL_0e9e:  ldc.i4     0x8c
    IL_0ea3:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ea8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_120'
    IL_0ead:  dup
    IL_0eae:  brtrue.s   IL_0ec7

    IL_0eb0:  pop
    IL_0eb1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0eb6:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_120'()
    IL_0ebc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0ec1:  dup
    IL_0ec2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_120'
    IL_0ec7:  ldc.i4     0x8d
    IL_0ecc:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ed1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_121'
    IL_0ed6:  dup
    IL_0ed7:  brtrue.s   IL_0ef0

    IL_0ed9:  pop
    IL_0eda:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0edf:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_121'()
    IL_0ee5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0eea:  dup
    IL_0eeb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_121'
    IL_0ef0:  ldc.i4     0x8e
    IL_0ef5:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0efa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_122'
    IL_0eff:  dup
    IL_0f00:  brtrue.s   IL_0f19

    IL_0f02:  pop
    IL_0f03:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f08:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_122'()
    IL_0f0e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f13:  dup
    IL_0f14:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_122'
    IL_0f19:  ldc.i4     0x8f
    IL_0f1e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0f23:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_123'
    IL_0f28:  dup
    IL_0f29:  brtrue.s   IL_0f42

    IL_0f2b:  pop
    IL_0f2c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f31:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_123'()
    IL_0f37:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f3c:  dup
    IL_0f3d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_123'
    IL_0f42:  ldc.i4     0x90
    IL_0f47:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0f4c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_124'
    IL_0f51:  dup
    IL_0f52:  brtrue.s   IL_0f6b

    IL_0f54:  pop
    IL_0f55:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f5a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_124'()
    IL_0f60:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f65:  dup
    IL_0f66:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_124'
    IL_0f6b:  ldc.i4     0x91
    IL_0f70:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0f75:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_125'
    IL_0f7a:  dup
    IL_0f7b:  brtrue.s   IL_0f94

    IL_0f7d:  pop
    IL_0f7e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0f83:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_125'()
    IL_0f89:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0f8e:  dup
    IL_0f8f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_125'
    IL_0f94:  ldc.i4     0x92
    IL_0f99:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0f9e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_126'
    IL_0fa3:  dup
    IL_0fa4:  brtrue.s   IL_0fbd

    IL_0fa6:  pop
    IL_0fa7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0fac:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_126'()
    IL_0fb2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fb7:  dup
    IL_0fb8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_126'
    IL_0fbd:  ldc.i4     0x93
    IL_0fc2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0fc7:  ldloc.0
    IL_0fc8:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__127'()
    IL_0fce:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fd3:  ldc.i4     0x95
    IL_0fd8:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0fdd:  ldloc.0
    IL_0fde:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__128'()
    IL_0fe4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fe9:  ldc.i4     0x96
    IL_0fee:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_0ff3:  ldloc.0
    IL_0ff4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__129'()
    IL_0ffa:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0fff:  ldc.i4     0x97
    IL_1004:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1009:  ldloc.0
    IL_100a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__130'()
    IL_1010:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1015:  ldc.i4     0x98
    IL_101a:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_101f:  ldloc.0
    IL_1020:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__131'()
    IL_1026:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_102b:  ldc.i4     0x99
    IL_1030:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1035:  ldloc.0
    IL_1036:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__132'()
    IL_103c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1041:  ldc.i4     0x9a
    IL_1046:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_104b:  ldloc.0
    IL_104c:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__133'()
    IL_1052:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1057:  ldc.i4     0x9b
    IL_105c:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1061:  ldloc.0
    IL_1062:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__134'()
    IL_1068:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_106d:  ldc.i4     0x9c
    IL_1072:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1077:  ldloc.0
    IL_1078:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__135'()
    IL_107e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1083:  ldc.i4     0x9d
    IL_1088:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_108d:  ldloc.0
    IL_108e:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__136'()
    IL_1094:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1099:  ldc.i4     0x9e
    IL_109e:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_10a3:  ldloc.0
    IL_10a4:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__137'()
    IL_10aa:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_10af:  ldc.i4     0x9f
    IL_10b4:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_10b9:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_138'
    IL_10be:  dup
    IL_10bf:  brtrue.s   IL_10d8

    IL_10c1:  pop
    IL_10c2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_10c7:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_138'()
    IL_10cd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_10d2:  dup
    IL_10d3:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_138'
    IL_10d8:  ldc.i4     0xa0
    IL_10dd:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_10e2:  ldloc.0
    IL_10e3:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__139'()
    IL_10e9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_10ee:  ldc.i4     0xa1
    IL_10f3:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_10f8:  ldloc.0
    IL_10f9:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__140'()
    IL_10ff:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1104:  ldc.i4     0xa2
    IL_1109:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_110e:  ldloc.0
    IL_110f:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__141'()
    IL_1115:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_111a:  ldc.i4     0xa3
    IL_111f:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1124:  ldloc.0
    IL_1125:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__142'()
    IL_112b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1130:  ldc.i4     0xa4
    IL_1135:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_113a:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_143'
    IL_113f:  dup
    IL_1140:  brtrue.s   IL_1159

    IL_1142:  pop
    IL_1143:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1148:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_143'()
    IL_114e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1153:  dup
    IL_1154:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_143'
    IL_1159:  ldc.i4     0xa5
    IL_115e:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1163:  ldloc.0
    IL_1164:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__144'()
    IL_116a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_116f:  ldc.i4     0xa6
    IL_1174:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1179:  ldloc.0
    IL_117a:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__145'()
    IL_1180:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1185:  ldc.i4     0xa7
    IL_118a:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_118f:  ldloc.0
    IL_1190:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__146'()
    IL_1196:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_119b:  ldc.i4     0xa8
    IL_11a0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_11a5:  ldloc.0
    IL_11a6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__147'()
    IL_11ac:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_11b1:  ldc.i4     0xa9
    IL_11b6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_11bb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_148'
    IL_11c0:  dup
    IL_11c1:  brtrue.s   IL_11da

    IL_11c3:  pop
    IL_11c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_11c9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_148'()
    IL_11cf:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_11d4:  dup
    IL_11d5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_148'
    IL_11da:  ldc.i4     0xaa
    IL_11df:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_11e4:  ldloc.0
    IL_11e5:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__149'()
    IL_11eb:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_11f0:  ldc.i4     0xab
    IL_11f5:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_11fa:  ldloc.0
    IL_11fb:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__150'()
    IL_1201:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1206:  ldc.i4     0xac
    IL_120b:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1210:  ldloc.0
    IL_1211:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__151'()
    IL_1217:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_121c:  ldc.i4     0xad
    IL_1221:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1226:  ldloc.0
    IL_1227:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__152'()
    IL_122d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1232:  ldc.i4     0xae
    IL_1237:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_123c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_153'
    IL_1241:  dup
    IL_1242:  brtrue.s   IL_125b

    IL_1244:  pop
    IL_1245:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_124a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_153'()
    IL_1250:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1255:  dup
    IL_1256:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_153'
    IL_125b:  ldc.i4     0xaf
    IL_1260:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1265:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_154'
    IL_126a:  dup
    IL_126b:  brtrue.s   IL_1284

    IL_126d:  pop
    IL_126e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1273:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_154'()
    IL_1279:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_127e:  dup
    IL_127f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_154'
    IL_1284:  ldc.i4     0xb0
    IL_1289:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_128e:  ldloc.0
    IL_128f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__155'()
    IL_1295:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_129a:  ldc.i4     0xb1
    IL_129f:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_12a4:  ldloc.0
    IL_12a5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__156'()
    IL_12ab:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12b0:  ldc.i4     0xb2
    IL_12b5:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_12ba:  ldloc.0
    IL_12bb:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__157'()
    IL_12c1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12c6:  ldc.i4     0xb3
    IL_12cb:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_12d0:  ldloc.0
    IL_12d1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__158'()
    IL_12d7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12dc:  ldc.i4     0xb4
    IL_12e1:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_12e6:  ldloc.0
    IL_12e7:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__159'()
    IL_12ed:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_12f2:  ldc.i4     0xb5
    IL_12f7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_12fc:  ldloc.0
    IL_12fd:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__160'()
    IL_1303:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1308:  ldc.i4     0xb6
    IL_130d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1312:  ldloc.0
    IL_1313:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__161'()
    IL_1319:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_131e:  ldc.i4     0xb7
    IL_1323:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1328:  ldloc.0
    IL_1329:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__162'()
    IL_132f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1334:  ldc.i4     0xb8
    IL_1339:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_133e:  ldloc.0
    IL_133f:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__163'()
    IL_1345:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_134a:  ldc.i4     0xb9
    IL_134f:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1354:  ldloc.0
    IL_1355:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__164'()
    IL_135b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1360:  ldc.i4     0xba
    IL_1365:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_136a:  ldloc.0
    IL_136b:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__165'()
    IL_1371:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1376:  ldc.i4     0xbb
    IL_137b:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1380:  ldloc.0
    IL_1381:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__166'()
    IL_1387:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_138c:  ldc.i4     0xbc
    IL_1391:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1396:  ldloc.0
    IL_1397:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__167'()
    IL_139d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_13a2:  ldc.i4     0xbd
    IL_13a7:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_13ac:  ldloc.0
    IL_13ad:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__168'()
    IL_13b3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_13b8:  ldc.i4     0xbe
    IL_13bd:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_13c2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_169'
    IL_13c7:  dup
    IL_13c8:  brtrue.s   IL_13e1

    IL_13ca:  pop
    IL_13cb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_13d0:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_169'()
    IL_13d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_13db:  dup
    IL_13dc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_169'
    IL_13e1:  ldc.i4     0xbf
    IL_13e6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_13eb:  ldloc.0
    IL_13ec:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__170'()
    IL_13f2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_13f7:  ldc.i4     0xc0
    IL_13fc:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1401:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_171'
    IL_1406:  dup
    IL_1407:  brtrue.s   IL_1420

    IL_1409:  pop
    IL_140a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_140f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_171'()
    IL_1415:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_141a:  dup
    IL_141b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_171'
    IL_1420:  ldc.i4     0xc1
    IL_1425:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_142a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_172'
    IL_142f:  dup
    IL_1430:  brtrue.s   IL_1449

    IL_1432:  pop
    IL_1433:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1438:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_172'()
    IL_143e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1443:  dup
    IL_1444:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_172'
    IL_1449:  ldc.i4     0xc2
    IL_144e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1453:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_173'
    IL_1458:  dup
    IL_1459:  brtrue.s   IL_1472

    IL_145b:  pop
    IL_145c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1461:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_173'()
    IL_1467:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_146c:  dup
    IL_146d:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_173'
    IL_1472:  ldc.i4     0xc3
    IL_1477:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_147c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_174'
    IL_1481:  dup
    IL_1482:  brtrue.s   IL_149b

    IL_1484:  pop
    IL_1485:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_148a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_174'()
    IL_1490:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1495:  dup
    IL_1496:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_174'
    IL_149b:  ldc.i4     0xc4
    IL_14a0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_14a5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_175'
    IL_14aa:  dup
    IL_14ab:  brtrue.s   IL_14c4

    IL_14ad:  pop
    IL_14ae:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_14b3:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_175'()
    IL_14b9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_14be:  dup
    IL_14bf:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_175'
    IL_14c4:  ldc.i4     0xc5
    IL_14c9:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_14ce:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_176'
    IL_14d3:  dup
    IL_14d4:  brtrue.s   IL_14ed

    IL_14d6:  pop
    IL_14d7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_14dc:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_176'()
    IL_14e2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_14e7:  dup
    IL_14e8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_176'
    IL_14ed:  ldc.i4     0xc6
    IL_14f2:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_14f7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_177'
    IL_14fc:  dup
    IL_14fd:  brtrue.s   IL_1516

    IL_14ff:  pop
    IL_1500:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1505:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_177'()
    IL_150b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1510:  dup
    IL_1511:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_177'
    IL_1516:  ldc.i4     0xc7
    IL_151b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1520:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_178'
    IL_1525:  dup
    IL_1526:  brtrue.s   IL_153f

    IL_1528:  pop
    IL_1529:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_152e:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_178'()
    IL_1534:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1539:  dup
    IL_153a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_178'
    IL_153f:  ldc.i4     0xc8
    IL_1544:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1549:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_179'
    IL_154e:  dup
    IL_154f:  brtrue.s   IL_1568

    IL_1551:  pop
    IL_1552:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1557:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_179'()
    IL_155d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1562:  dup
    IL_1563:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_179'
    IL_1568:  ldc.i4     0xc9
    IL_156d:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1572:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_180'
    IL_1577:  dup
    IL_1578:  brtrue.s   IL_1591

    IL_157a:  pop
    IL_157b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1580:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_180'()
    IL_1586:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_158b:  dup
    IL_158c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_180'
    IL_1591:  ldc.i4     0xca
    IL_1596:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_159b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_181'
    IL_15a0:  dup
    IL_15a1:  brtrue.s   IL_15ba

    IL_15a3:  pop
    IL_15a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_15a9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_181'()
    IL_15af:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_15b4:  dup
    IL_15b5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_181'
    IL_15ba:  ldc.i4     0xcb
    IL_15bf:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_15c4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_182'
    IL_15c9:  dup
    IL_15ca:  brtrue.s   IL_15e3

    IL_15cc:  pop
    IL_15cd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_15d2:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_182'()
    IL_15d8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_15dd:  dup
    IL_15de:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_182'
    IL_15e3:  ldc.i4     0xcc
    IL_15e8:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_15ed:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_183'
    IL_15f2:  dup
    IL_15f3:  brtrue.s   IL_160c

    IL_15f5:  pop
    IL_15f6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_15fb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_183'()
    IL_1601:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1606:  dup
    IL_1607:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_183'
    IL_160c:  ldc.i4     0xcd
    IL_1611:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1616:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_184'
    IL_161b:  dup
    IL_161c:  brtrue.s   IL_1635

    IL_161e:  pop
    IL_161f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1624:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_184'()
    IL_162a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_162f:  dup
    IL_1630:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_184'
    IL_1635:  ldc.i4     0xce
    IL_163a:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_163f:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_185'
    IL_1644:  dup
    IL_1645:  brtrue.s   IL_165e

    IL_1647:  pop
    IL_1648:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_164d:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_185'()
    IL_1653:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1658:  dup
    IL_1659:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_185'
    IL_165e:  ldc.i4     0xcf
    IL_1663:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1668:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_186'
    IL_166d:  dup
    IL_166e:  brtrue.s   IL_1687

    IL_1670:  pop
    IL_1671:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1676:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_186'()
    IL_167c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1681:  dup
    IL_1682:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_186'
    IL_1687:  ldc.i4     0xd0
    IL_168c:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1691:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_187'
    IL_1696:  dup
    IL_1697:  brtrue.s   IL_16b0

    IL_1699:  pop
    IL_169a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_169f:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_187'()
    IL_16a5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_16aa:  dup
    IL_16ab:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_187'
    IL_16b0:  ldc.i4     0xd1
    IL_16b5:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_16ba:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_188'
    IL_16bf:  dup
    IL_16c0:  brtrue.s   IL_16d9

    IL_16c2:  pop
    IL_16c3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_16c8:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_188'()
    IL_16ce:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_16d3:  dup
    IL_16d4:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_188'
    IL_16d9:  ldc.i4     0xd2
    IL_16de:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_16e3:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_189'
    IL_16e8:  dup
    IL_16e9:  brtrue.s   IL_1702

    IL_16eb:  pop
    IL_16ec:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_16f1:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_189'()
    IL_16f7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_16fc:  dup
    IL_16fd:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_189'
    IL_1702:  ldc.i4     0xd3
    IL_1707:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_170c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_190'
    IL_1711:  dup
    IL_1712:  brtrue.s   IL_172b

    IL_1714:  pop
    IL_1715:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_171a:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_190'()
    IL_1720:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1725:  dup
    IL_1726:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_190'
    IL_172b:  ldc.i4     0xd4
    IL_1730:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1735:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_191'
    IL_173a:  dup
    IL_173b:  brtrue.s   IL_1754

    IL_173d:  pop
    IL_173e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1743:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_191'()
    IL_1749:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_174e:  dup
    IL_174f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_191'
    IL_1754:  ldc.i4     0xd5
    IL_1759:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_175e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_192'
    IL_1763:  dup
    IL_1764:  brtrue.s   IL_177d

    IL_1766:  pop
    IL_1767:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_176c:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_192'()
    IL_1772:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1777:  dup
    IL_1778:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_192'
    IL_177d:  ldc.i4     0xd6
    IL_1782:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1787:  ldloc.0
    IL_1788:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__193'()
    IL_178e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1793:  ldc.i4     0xd8
    IL_1798:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_179d:  ldloc.0
    IL_179e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__194'()
    IL_17a4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_17a9:  ldc.i4     0xd9
    IL_17ae:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_17b3:  ldloc.0
    IL_17b4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__195'()
    IL_17ba:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_17bf:  ldc.i4     0xda
    IL_17c4:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_17c9:  ldloc.0
    IL_17ca:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__196'()
    IL_17d0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_17d5:  ldc.i4     0xdb
    IL_17da:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_17df:  ldloc.0
    IL_17e0:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__197'()
    IL_17e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_17eb:  ldc.i4     0xdc
    IL_17f0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_17f5:  ldloc.0
    IL_17f6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__198'()
    IL_17fc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1801:  ldc.i4     0xdd
    IL_1806:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_180b:  ldloc.0
    IL_180c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__199'()
    IL_1812:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1817:  ldc.i4     0xde
    IL_181c:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1821:  ldloc.0
    IL_1822:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__200'()
    IL_1828:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_182d:  ldc.i4     0xdf
    IL_1832:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1837:  ldloc.0
    IL_1838:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__201'()
    IL_183e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1843:  ldc.i4     0xe0
    IL_1848:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_184d:  ldloc.0
    IL_184e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__202'()
    IL_1854:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1859:  ldc.i4     0xe1
    IL_185e:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1863:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_203'
    IL_1868:  dup
    IL_1869:  brtrue.s   IL_1882

    IL_186b:  pop
    IL_186c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1871:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_203'()
    IL_1877:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_187c:  dup
    IL_187d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_203'
    IL_1882:  ldc.i4     0xe2
    IL_1887:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_188c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_204'
    IL_1891:  dup
    IL_1892:  brtrue.s   IL_18ab

    IL_1894:  pop
    IL_1895:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_189a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_204'()
    IL_18a0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_18a5:  dup
    IL_18a6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_204'
    IL_18ab:  ldc.i4     0xe3
    IL_18b0:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_18b5:  ldloc.0
    IL_18b6:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__205'()
    IL_18bc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_18c1:  ldc.i4     0xe4
    IL_18c6:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_18cb:  ldloc.0
    IL_18cc:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__206'()
    IL_18d2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_18d7:  ldc.i4     0xe5
    IL_18dc:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_18e1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_207'
    IL_18e6:  dup
    IL_18e7:  brtrue.s   IL_1900

    IL_18e9:  pop
    IL_18ea:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_18ef:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_207'()
    IL_18f5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_18fa:  dup
    IL_18fb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_207'
    IL_1900:  ldc.i4     0xe6
    IL_1905:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_190a:  ldloc.0
    IL_190b:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__208'()
    IL_1911:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1916:  ldc.i4     0xe7
    IL_191b:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1920:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_209'
    IL_1925:  dup
    IL_1926:  brtrue.s   IL_193f

    IL_1928:  pop
    IL_1929:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_192e:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_209'()
    IL_1934:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1939:  dup
    IL_193a:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_209'
    IL_193f:  ldc.i4     0xe9
    IL_1944:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1949:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_210'
    IL_194e:  dup
    IL_194f:  brtrue.s   IL_1968

    IL_1951:  pop
    IL_1952:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1957:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_210'()
    IL_195d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1962:  dup
    IL_1963:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_210'
    IL_1968:  ldc.i4     0xea
    IL_196d:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1972:  ldloc.0
    IL_1973:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__211'()
    IL_1979:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_197e:  ldc.i4     0xeb
    IL_1983:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1988:  ldloc.0
    IL_1989:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__212'()
    IL_198f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1994:  ldc.i4     0xec
    IL_1999:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_199e:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_213'
    IL_19a3:  dup
    IL_19a4:  brtrue.s   IL_19bd

    IL_19a6:  pop
    IL_19a7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_19ac:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_213'()
    IL_19b2:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_19b7:  dup
    IL_19b8:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_213'
    IL_19bd:  ldc.i4     0xed
    IL_19c2:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_19c7:  ldloc.0
    IL_19c8:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__214'()
    IL_19ce:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_19d3:  ldc.i4     0xee
    IL_19d8:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_19dd:  ldloc.0
    IL_19de:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__215'()
    IL_19e4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_19e9:  ldc.i4     0xef
    IL_19ee:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_19f3:  ldloc.0
    IL_19f4:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__216'()
    IL_19fa:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_19ff:  ldc.i4     0xf0
    IL_1a04:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1a09:  ldloc.0
    IL_1a0a:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__217'()
    IL_1a10:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1a15:  ldc.i4     0xf1
    IL_1a1a:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1a1f:  ldloc.0
    IL_1a20:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__218'()
    IL_1a26:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1a2b:  ldc.i4     0xf2
    IL_1a30:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1a35:  ldloc.0
    IL_1a36:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__219'()
    IL_1a3c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1a41:  ldc.i4     0xf3
    IL_1a46:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1a4b:  ldloc.0
    IL_1a4c:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__220'()
    IL_1a52:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1a57:  ldc.i4     0xf4
    IL_1a5c:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1a61:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_221'
    IL_1a66:  dup
    IL_1a67:  brtrue.s   IL_1a80

    IL_1a69:  pop
    IL_1a6a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1a6f:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_221'()
    IL_1a75:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1a7a:  dup
    IL_1a7b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_221'
    IL_1a80:  ldc.i4     0xf5
    IL_1a85:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1a8a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_222'
    IL_1a8f:  dup
    IL_1a90:  brtrue.s   IL_1aa9

    IL_1a92:  pop
    IL_1a93:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1a98:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_222'()
    IL_1a9e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1aa3:  dup
    IL_1aa4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_222'
    IL_1aa9:  ldc.i4     0xf6
    IL_1aae:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1ab3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_223'
    IL_1ab8:  dup
    IL_1ab9:  brtrue.s   IL_1ad2

    IL_1abb:  pop
    IL_1abc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1ac1:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_223'()
    IL_1ac7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1acc:  dup
    IL_1acd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_223'
    IL_1ad2:  ldc.i4     0xf7
    IL_1ad7:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1adc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_224'
    IL_1ae1:  dup
    IL_1ae2:  brtrue.s   IL_1afb

    IL_1ae4:  pop
    IL_1ae5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1aea:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_224'()
    IL_1af0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1af5:  dup
    IL_1af6:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_224'
    IL_1afb:  ldc.i4     0xf8
    IL_1b00:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1b05:  ldloc.0
    IL_1b06:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__225'()
    IL_1b0c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1b11:  ldc.i4     0xfa
    IL_1b16:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1b1b:  ldloc.0
    IL_1b1c:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__226'()
    IL_1b22:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1b27:  ldc.i4     0xfb
    IL_1b2c:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1b31:  ldloc.0
    IL_1b32:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__227'()
    IL_1b38:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1b3d:  ldc.i4     0xfc
    IL_1b42:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1b47:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_228'
    IL_1b4c:  dup
    IL_1b4d:  brtrue.s   IL_1b66

    IL_1b4f:  pop
    IL_1b50:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1b55:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_228'()
    IL_1b5b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1b60:  dup
    IL_1b61:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_228'
    IL_1b66:  ldc.i4     0xfd
    IL_1b6b:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1b70:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_229'
    IL_1b75:  dup
    IL_1b76:  brtrue.s   IL_1b8f

    IL_1b78:  pop
    IL_1b79:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1b7e:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_229'()
    IL_1b84:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1b89:  dup
    IL_1b8a:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_229'
    IL_1b8f:  ldc.i4     0xfe
    IL_1b94:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1b99:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_230'
    IL_1b9e:  dup
    IL_1b9f:  brtrue.s   IL_1bb8

    IL_1ba1:  pop
    IL_1ba2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1ba7:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_230'()
    IL_1bad:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1bb2:  dup
    IL_1bb3:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_230'
    IL_1bb8:  ldc.i4     0xff
    IL_1bbd:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1bc2:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_231'
    IL_1bc7:  dup
    IL_1bc8:  brtrue.s   IL_1be1

    IL_1bca:  pop
    IL_1bcb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1bd0:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_231'()
    IL_1bd6:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1bdb:  dup
    IL_1bdc:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_231'
    IL_1be1:  ldc.i4     0x100
    IL_1be6:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1beb:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_232'
    IL_1bf0:  dup
    IL_1bf1:  brtrue.s   IL_1c0a

    IL_1bf3:  pop
    IL_1bf4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1bf9:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_232'()
    IL_1bff:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1c04:  dup
    IL_1c05:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_232'
    IL_1c0a:  ldc.i4     0x101
    IL_1c0f:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1c14:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_233'
    IL_1c19:  dup
    IL_1c1a:  brtrue.s   IL_1c33

    IL_1c1c:  pop
    IL_1c1d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1c22:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_233'()
    IL_1c28:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1c2d:  dup
    IL_1c2e:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_233'
    IL_1c33:  ldc.i4     0x102
    IL_1c38:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1c3d:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_234'
    IL_1c42:  dup
    IL_1c43:  brtrue.s   IL_1c5c

    IL_1c45:  pop
    IL_1c46:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1c4b:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_234'()
    IL_1c51:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1c56:  dup
    IL_1c57:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_234'
    IL_1c5c:  ldc.i4     0x103
    IL_1c61:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1c66:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_235'
    IL_1c6b:  dup
    IL_1c6c:  brtrue.s   IL_1c85

    IL_1c6e:  pop
    IL_1c6f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1c74:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_235'()
    IL_1c7a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1c7f:  dup
    IL_1c80:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_235'
    IL_1c85:  ldc.i4     0x104
    IL_1c8a:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1c8f:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_236'
    IL_1c94:  dup
    IL_1c95:  brtrue.s   IL_1cae

    IL_1c97:  pop
    IL_1c98:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1c9d:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_236'()
    IL_1ca3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1ca8:  dup
    IL_1ca9:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_236'
    IL_1cae:  ldc.i4     0x105
    IL_1cb3:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1cb8:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_237'
    IL_1cbd:  dup
    IL_1cbe:  brtrue.s   IL_1cd7

    IL_1cc0:  pop
    IL_1cc1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1cc6:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_237'()
    IL_1ccc:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1cd1:  dup
    IL_1cd2:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_237'
    IL_1cd7:  ldc.i4     0x106
    IL_1cdc:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1ce1:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_238'
    IL_1ce6:  dup
    IL_1ce7:  brtrue.s   IL_1d00

    IL_1ce9:  pop
    IL_1cea:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1cef:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_238'()
    IL_1cf5:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1cfa:  dup
    IL_1cfb:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_238'
    IL_1d00:  ldc.i4     0x107
    IL_1d05:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1d0a:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_239'
    IL_1d0f:  dup
    IL_1d10:  brtrue.s   IL_1d29

    IL_1d12:  pop
    IL_1d13:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1d18:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_239'()
    IL_1d1e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1d23:  dup
    IL_1d24:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_239'
    IL_1d29:  ldc.i4     0x108
    IL_1d2e:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1d33:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_240'
    IL_1d38:  dup
    IL_1d39:  brtrue.s   IL_1d52

    IL_1d3b:  pop
    IL_1d3c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1d41:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_240'()
    IL_1d47:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1d4c:  dup
    IL_1d4d:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_240'
    IL_1d52:  ldc.i4     0x109
    IL_1d57:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1d5c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_241'
    IL_1d61:  dup
    IL_1d62:  brtrue.s   IL_1d7b

    IL_1d64:  pop
    IL_1d65:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1d6a:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_241'()
    IL_1d70:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1d75:  dup
    IL_1d76:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_241'
    IL_1d7b:  ldc.i4     0x10a
    IL_1d80:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1d85:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_242'
    IL_1d8a:  dup
    IL_1d8b:  brtrue.s   IL_1da4

    IL_1d8d:  pop
    IL_1d8e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1d93:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_242'()
    IL_1d99:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1d9e:  dup
    IL_1d9f:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_242'
    IL_1da4:  ldc.i4     0x10b
    IL_1da9:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1dae:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_243'
    IL_1db3:  dup
    IL_1db4:  brtrue.s   IL_1dcd

    IL_1db6:  pop
    IL_1db7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1dbc:  ldftn      instance void Program/'<>c'::'<<Main>$>b__0_243'()
    IL_1dc2:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1dc7:  dup
    IL_1dc8:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__0_243'
    IL_1dcd:  ldc.i4     0x10c
    IL_1dd2:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1dd7:  ldloc.0
    IL_1dd8:  ldftn      instance void Program/'<>c__DisplayClass0_0'::'<<Main>$>b__244'()
    IL_1dde:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_1de3:  ldc.i4     0x10d
    IL_1de8:  call       void Program::'<<Main>$>g__Run|0_246'([System.Runtime]System.Action,
                                                               int32)
    IL_1ded:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_245'
    IL_1df2:  dup
    IL_1df3:  brtrue.s   IL_1e0c

    IL_1df5:  pop
    IL_1df6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_1dfb:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_245'()
    IL_1e01:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_1e06:  dup
    IL_1e07:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_245'
    IL_1e0c:  ldc.i4     0x10e
    IL_1e11:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_1e16:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static void 
          '<<Main>$>g__Run|0_246'([System.Runtime]System.Action action,
                                  [opt] int32 line) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [2] = int32(0x00000000)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerLineNumberAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       30 (0x1e)
    .maxstack  8
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_2'::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass0_2'::action
    IL_000c:  ldftn      instance object Program/'<>c__DisplayClass0_2'::'<<Main>$>b__263'()
    IL_0012:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0017:  ldarg.1
    IL_0018:  call       void Program::'<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object>,
                                                               int32)
    IL_001d:  ret
  } // end of method Program::'<<Main>$>g__Run|0_246'

  .method assembly hidebysig static void 
          '<<Main>$>g__Try|0_247'([System.Runtime]System.Func`1<object> action,
                                  [opt] int32 line) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [2] = int32(0x00000000)
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerLineNumberAttribute::.ctor() = ( 01 00 00 00 ) 
    // Code size       152 (0x98)
    .maxstack  4
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    .try
    {
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.1
      IL_000b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldstr      " "
      IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldarg.0
      IL_001f:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0029:  ldloca.s   V_0
      IL_002b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0030:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0035:  leave.s    IL_0097

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0037:  stloc.1
      IL_0038:  ldloca.s   V_2
      IL_003a:  ldc.i4.3
      IL_003b:  ldc.i4.3
      IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0041:  ldloca.s   V_2
      IL_0043:  ldarg.1
      IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0049:  ldloca.s   V_2
      IL_004b:  ldstr      " "
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0055:  ldloca.s   V_2
      IL_0057:  ldloc.1
      IL_0058:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_005d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0062:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0067:  ldloca.s   V_2
      IL_0069:  ldstr      ": "
      IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0073:  ldloca.s   V_2
      IL_0075:  ldloc.1
      IL_0076:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_007b:  ldc.i4.s   10
      IL_007d:  ldc.i4.s   32
      IL_007f:  callvirt   instance string [System.Runtime]System.String::Replace(char,
                                                                                  char)
      IL_0084:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0089:  ldloca.s   V_2
      IL_008b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0090:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0095:  leave.s    IL_0097

    }  // end handler
    IL_0097:  ret
  } // end of method Program::'<<Main>$>g__Try|0_247'

} // end of class Program

.class private auto ansi beforefieldinit Outer
       extends [System.Runtime]System.Object
{
  .class auto ansi nested public beforefieldinit Inner
         extends [System.Runtime]System.Object
  {
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method Inner::.ctor

  } // end of class Inner

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Outer::.ctor

} // end of class Outer

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_0000BD50
  .method assembly hidebysig static void 
          ThrowSwitchExpressionException(object unmatchedValue) cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.SwitchExpressionException::.ctor(object)
    IL_0006:  throw
  } // end of method '<PrivateImplementationDetails>'::ThrowSwitchExpressionException

} // end of class '<PrivateImplementationDetails>'


// =============================================================

.data cil I_0000BD50 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
// *********** DISASSEMBLY COMPLETE ***********************
